//! Every back end against the same operations done one lane at a time.

use std::array::from_fn;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Kernel, LINE, Lanes, Line, RUN, SLACK, WithLanes};

struct Suite;

impl WithLanes for Suite {
    type Output = ();

    fn call<L: Lanes>(self, lanes: L) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for length in 0..140 {
            arithmetic(lanes, &mut dice, length as u32 % 64);
            transposing::<L, 16>(lanes, &mut dice);
            transposing::<L, 8>(lanes, &mut dice);
            sifting(lanes, &mut dice, length);
        }
    }
}

fn line(words: [u64; 8]) -> Line {
    bytemuck::cast(words.map(u64::to_le))
}

/// A line from each of its registers.
fn of_parts<L: Lanes>(lanes: L, register: impl Fn(usize) -> L::Register) -> Line {
    let mut line = Line::ZERO;
    (0..L::PARTS).for_each(|part| lanes.set(&mut line, part, register(part)));
    line
}

fn arithmetic<L: Lanes>(lanes: L, dice: &mut impl Rng, bits: u32) {
    let [a, b]: [[u64; 8]; 2] =
        from_fn(|_| from_fn(|_| dice.next_u64() * u64::from(dice.next_u32() % 2)));
    let check = |wide: &dyn Fn(L::Register, L::Register) -> L::Register,
                 plain: &dyn Fn(u64, u64) -> u64| {
        let got =
            of_parts(lanes, |part| wide(lanes.get(&line(a), part), lanes.get(&line(b), part)));
        assert_eq!(got, line(from_fn(|word| plain(a[word], b[word]))));
    };
    check(&|x, y| lanes.and(x, y), &|x, y| x & y);
    check(&|x, y| lanes.or(x, y), &|x, y| x | y);
    check(&|x, y| lanes.xor(x, y), &|x, y| x ^ y);
    check(&|x, y| lanes.add(x, y), &u64::wrapping_add);
    check(&|x, _| lanes.up(x, bits), &|x, _| x << bits);
    check(&|x, _| lanes.down(x, bits), &|x, _| x >> bits);
    let ones = |x: u64| u64::from_le_bytes(x.to_le_bytes().map(|byte| byte.count_ones() as u8));
    check(&|x, _| lanes.settle(lanes.ones(x)), &|x, _| ones(x));
    let c = dice.next_u64();
    check(&|x, y| lanes.add_three([x, y, lanes.splat(c)])[0], &|x, y| x ^ y ^ c);
    check(&|x, y| lanes.add_three([x, y, lanes.splat(c)])[1], &|x, y| x & y | x & c | y & c);
    check(&|_, _| lanes.splat(a[0]), &|_, _| a[0]);
    for (part, words) in a.chunks(L::BYTES / 8).enumerate() {
        let register = lanes.get(&line(a), part);
        let zero = (0..words.len()).filter(|&word| words[word] == 0).map(|word| 1 << word);
        assert_eq!(lanes.zero_words(register), zero.sum::<u32>());
        assert_eq!(
            lanes.meet(register, lanes.splat(1 << bits)),
            words.iter().any(|it| it >> bits & 1 == 1)
        );
    }
    let [by, mask] =
        [[1, u64::MAX / 3], [4, u64::MAX / 17], [32, u64::from(u32::MAX)]][bits as usize % 3];
    check(&|x, y| lanes.trade([x, y], by as u32, mask)[0], &|x, y| x & mask | (y & mask) << by);
    check(&|x, y| lanes.trade([x, y], by as u32, mask)[1], &|x, y| y & !mask | x >> by & mask);
    let table = &[Line::ZERO; 256];
    for (byte, mask) in (0..8).flat_map(|byte| [(byte, 0x0f), (byte, 0xff)]) {
        let wanted = &table[usize::from(c.to_le_bytes()[byte] & mask)];
        assert!(std::ptr::eq(lanes.look_up(lanes.hide(table), c, (byte, mask)), wanted));
    }
    let whole = line(a);
    let runs =
        |part: usize| from_fn(|run| &whole.0.as_chunks().0[(part * L::BYTES / RUN + run) % 4]);
    assert_eq!(of_parts(lanes, |part| lanes.of_runs(runs(part))), whole);
}

fn transposing<L: Lanes, const ROWS: usize>(lanes: L, dice: &mut impl Rng) {
    let (rows, cell): ([Line; ROWS], _) =
        (from_fn(|_| line(from_fn(|_| dice.next_u64()))), RUN / ROWS);
    let turned: Vec<_> =
        (0..L::PARTS).map(|part| lanes.transpose(rows.map(|row| lanes.get(&row, part)))).collect();
    for column in (0..ROWS).rev() {
        let wanted: [u8; LINE] =
            from_fn(|at| rows[at % RUN / cell].0[at / RUN * RUN + column * cell + at % cell]);
        assert_eq!(of_parts(lanes, |part| turned[part][column]).0, wanted);
    }
}

fn sifting<L: Lanes>(lanes: L, dice: &mut impl Rng, length: usize) {
    let [keys, values]: [Vec<u64>; 2] =
        from_fn(|_| (0..length + SLACK).map(|_| dice.next_u64() / 2).collect());
    let [forbidden, added] = [1 << (length % 32) | 1 << (length % 63), dice.next_u64() / 2];
    let free: Vec<usize> = (0..length).filter(|&i| keys[i] & forbidden == 0).collect();

    let [mut new_keys, mut new_values] = from_fn(|_| vec![0; length + SLACK]);
    let kept = lanes.extend(
        ([&keys, &values], length),
        [forbidden, added],
        [&mut new_keys, &mut new_values],
    );
    assert!(new_keys[..kept].iter().copied().eq(free.iter().map(|&i| keys[i] | forbidden)));
    assert!(new_values[..kept].iter().copied().eq(free.iter().map(|&i| values[i] + added)));

    let kept = lanes.sift((&keys, length), forbidden, &mut new_keys);
    assert!(new_keys[..kept].iter().copied().eq(free.iter().map(|&i| keys[i])));

    let (mut halves, forbidden) = (vec![0; length + SLACK], 1 << (length % 32) | 1 << (length % 7));
    let kept = lanes.sift_halves((&keys, length), forbidden, &mut halves);
    let free = keys[..length].iter().filter(|&key| (key >> 32) as u32 & forbidden == 0);
    assert!(halves[..kept].iter().copied().eq(free.map(|&key| key as u32)));
}

#[test]
fn every_kernel_agrees_with_plain_arithmetic() {
    for kernel in Kernel::ALL {
        if kernel.with(Suite).is_none() {
            // Past the test harness, which hides the output of a test that passes.
            let note = format!("skipped: this processor lacks the {kernel} kernel\n");
            std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        }
    }
}

#[test]
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
fn arm_gets_neon() {
    assert_eq!(Kernel::fastest(), Kernel::Neon);
}
