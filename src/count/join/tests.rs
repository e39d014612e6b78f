//! Each way of counting against one pair after another, with every small counter overflowing.

use super::*;
use crate::count::geometry::{Geometry, MAX_LINES};
use crate::count::halves::{BySide, Parity};
use crate::count::kernel::{Kernel, Lanes, Line, WithLanes};
use crate::count::plan::Unit;
use crate::count::plan::sets::subsets;
use crate::count::tests::units::{FULLEST, scalar_tally};
use crate::effort::effort;
use crate::random::Random;

/// A join of some rows on some classes.
#[derive(Clone)]
struct Case<'a> {
    quadrants: &'a Quadrants,
    rows: BySide<Vec<Set>>,
    classes: BySide<Vec<Set>>,
    /// The figure that chooses the planes. Without it there are panels.
    fits: Option<f64>,
    most_entries: usize,
}

impl WithLanes for Case<'_> {
    /// The largest tally.
    type Output = u64;

    fn call<L: Lanes>(self, lanes: L) -> u64 {
        let Case { quadrants, rows, classes, fits, most_entries } = self;
        let queens = rows.each_ref().map(|sets| sets[0].count_ones() as usize);
        let shape = Shape::with_fits(quadrants, queens, [false; 2], fits);
        let contents = &Contents {
            shape,
            even_sets: rows.sliced,
            classes,
            portion: Portion::default(),
            apart: false,
            room: 1 << 22,
        };
        let (mut joiner, mut largest, owners) = (Joiner::new(lanes), 0, contents.owners());
        let pool = &joiner.slice(&quadrants.sliced, contents, &|| false).unwrap().unwrap();
        for (odd_rows, classes) in
            rows.streamed.iter().flat_map(|&rows| strips(contents).map(move |it| (rows, it)))
        {
            let mut slabs = vec![Line([7; _]); owners * classes.len().div_ceil(CELLS)];
            let strip = Strip {
                colour: Colour::Black,
                quadrants,
                contents,
                pool,
                odd_rows,
                even_sets: u64::MAX,
                classes,
                most_entries,
            };
            joiner.join(&strip, (&mut slabs, &mut Shelf::default()), &|| false).unwrap();
            let (tallies, sliced): (&[[u16; CELLS]], _) =
                (bytemuck::cast_slice(&slabs), &contents.classes.sliced);
            for (class, &streamed) in contents.classes.streamed[strip.classes].iter().enumerate() {
                // Each class is checked for a few owners, and each owner for a few classes.
                for owner in (class % 7..owners - 1).step_by(7.min(owners - 1)) {
                    let rows = BySide {
                        sliced: contents.even_sets[owner / sliced.len()],
                        streamed: odd_rows,
                    };
                    let wanted = joiner.recount(
                        (quadrants, contents.portion),
                        rows,
                        BySide { sliced: sliced[owner % sliced.len()], streamed },
                    );
                    let got = tallies[class / CELLS * owners + owner][class % CELLS];
                    assert_eq!(
                        u64::from(got),
                        wanted.min(FULL.into()),
                        "{queens:?} {fits:?} {owner} {class}"
                    );
                    largest = largest.max(wanted);
                }
            }
        }
        largest
    }
}

impl<'a> Case<'a> {
    /// With these numbers of sets: of even rows, and of sliced and streamed classes.
    fn random(
        quadrants: &'a Quadrants,
        queens: [usize; 2],
        [rows, sliced, streamed]: [usize; 3],
    ) -> Self {
        let mut random = Random::new(queens[1] as u64);
        let mut some = |queens, count| {
            let mut sets: Vec<Set> = subsets(quadrants.sliced.columns, queens).collect();
            random.shuffle(&mut sets);
            sets.into_iter().take(count).collect::<Vec<_>>()
        };
        let rows = [some(queens[0], rows), some(queens[1], 1)].into();
        let classes = [some(queens[0], sliced), some(queens[1], streamed)].into();
        Self { quadrants, rows, classes, fits: None, most_entries: usize::MAX }
    }

    /// On every kernel.
    fn check(&self) -> u64 {
        Kernel::available().map(|kernel| kernel.with(self.clone()).unwrap()).max().unwrap()
    }
}

fn black_of(size: u32) -> Box<Quadrants> {
    let board = crate::Board::new(size).unwrap();
    Geometry::new(&crate::board::Remainder::new(&board).unwrap(), 0, Parity::Even)
        .unwrap()
        .quadrants
        .black
}

/// For no planes, mostly two, four, panels, and two mixtures of planes.
const ALL_FITS: [Option<f64>; 6] =
    [Some(0.0), Some(0.014), Some(1e9), None, Some(0.003), Some(0.06)];

#[test]
fn carries_and_narrow_tallies_that_overflow_are_kept() {
    // So light that most pairs fit, and with so few owners that each has many lanes side by side.
    let quadrants = &black_of(32);
    for (fits, most_entries) in
        ALL_FITS.into_iter().take(effort(4, 6)).flat_map(|it| [(it, usize::MAX), (it, 500)])
    {
        let case = Case::random(quadrants, [5, 6], [1, 3, effort(2, 420)]);
        assert!(Case { fits, most_entries, ..case }.check() > 255);
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_tally_that_fills_its_cell_sticks_there() {
    let mut quadrants = black_of(30);
    quadrants.sliced.diagonals = [[0; MAX_LINES]; MAX_LINES];
    for fits in ALL_FITS {
        assert!(
            Case { fits, ..Case::random(&quadrants, [6, 6], [1, 2, 20]) }.check() > FULL.into()
        );
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn every_length_of_code_agrees_in_deep_groups() {
    for streamed in 0..=12usize {
        let (quadrants, sliced) = (
            &black_of(if streamed > 10 { 26 } else { 28 }),
            13usize.saturating_sub(streamed).clamp(4, 6),
        );
        let case =
            Case::random(quadrants, [sliced, streamed], [3, 40, if streamed > 8 { 1 } else { 9 }]);
        let ways = ALL_FITS.into_iter().take(if streamed > 10 { 1 } else { usize::MAX });
        for fits in ways.filter(|fits| fits.is_some() || streamed <= 2 * panels::MOST_TABLES) {
            assert!(Case { fits, ..case.clone() }.check() > 0, "{streamed}");
        }
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn the_fullest_classes_agree_at_record_sizes() {
    for (size, lines) in FULLEST {
        let sets = BySide::from(lines).map(|set| vec![set]);
        let case = Case {
            quadrants: &black_of(size),
            rows: sets.clone(),
            classes: sets,
            fits: Some(1.0),
            most_entries: 1,
        };
        let tally = scalar_tally(size, Unit::from(lines), Unit::from(lines));
        assert!(tally > 3000 && (size < 32 || tally > 60_000), "{size}: {tally}");
        assert_eq!(case.check(), tally, "{size}");
    }
}
