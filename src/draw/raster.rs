//! A picture turned into pixels, for programs that take no SVG.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::Picture;

/// 8192 by 8192, which takes 256 MiB to draw.
const MAX_PIXELS: u64 = 1 << 26;

/// Why a picture cannot be a PNG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PngError {
    /// It would have this width and height, which is too many pixels.
    #[error("a picture of {0} by {1} pixels is past the limit of {MAX_PIXELS} pixels in all")]
    TooLarge(u32, u32),
}

impl Picture<'_> {
    /// The picture as a PNG file. It needs the `png` feature.
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let (width, height) = self.pixels();
        let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS;
        let pixmap = fits.then(|| Pixmap::new(width, height)).flatten();
        let mut pixmap = pixmap.ok_or(PngError::TooLarge(width, height))?;
        let tree = Tree::from_str(&self.to_svg(), &Options::default()).expect("our SVG is valid");
        pixmap.fill(Color::WHITE);
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(encode(pixmap).expect("encoding into memory cannot fail"))
    }
}

fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours pack best as runs of the row above.
    encoder.set_filter(png::Filter::Up);
    let mut bytes = pixmap.take();
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes[..3 * pixels])?;
    writer.finish()?;
    Ok(file)
}
