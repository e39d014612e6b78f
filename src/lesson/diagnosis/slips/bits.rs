//! Slips in a search on bit masks.

use super::list::Rank::Rare;
use super::list::{List, either};
use crate::lesson::diagnosis::model::{Check, Masks, Model, NextMask};

type Union = fn(Masks) -> u32;

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Bits);
    list.in_styles([right]);
    // Each for the mask that shifts left, and for the one that shifts right.
    let shifts: [(_, [NextMask; 2]); 10] = [
        ("mask-shifted-wrongly", [|m, bit| m[1] | bit << 1, |m, bit| m[2] | bit >> 1]),
        ("mask-shifted-wrongly", [|m, bit| m[1] << 1 | bit, |m, bit| m[2] >> 1 | bit]),
        ("mask-shifted-wrongly", [|m, bit| (m[1] | bit) << 2, |m, bit| (m[2] | bit) >> 2]),
        ("mask-shifted-wrongly", [|m, bit| m[1] | bit, |m, bit| m[2] | bit]),
        ("mask-shifted-wrongly", [|m, bit| m[1] << 1 | bit >> 1, |m, bit| m[2] >> 1 | bit << 1]),
        ("mask-shifted-wrongly", [|m, bit| m[1] >> 1 | bit << 1, |m, bit| m[2] << 1 | bit >> 1]),
        ("wrong-variable", [|m, bit| (m[2] | bit) << 1, |m, bit| (m[1] | bit) >> 1]),
        ("wrong-variable", [|m, bit| (m[0] | bit) << 1, |m, bit| (m[0] | bit) >> 1]),
        ("wrong-variable", [|m, bit| (m[2] | bit) >> 1, |m, bit| (m[1] | bit) << 1]),
        ("mask-operator", [|m, bit| m[1].wrapping_add(bit << 1), |m, bit| m[2] + (bit >> 1)]),
    ];
    for (id, [left, right]) in shifts {
        list.add(Rare, id, move |it| it.bits.next[1] = left);
        list.add(Rare, id, move |it| it.bits.next[2] = right);
        list.add(Rare, id, move |it| (it.bits.next[1], it.bits.next[2]) = (left, right));
    }

    list.in_styles(either([right], |it| it.bits.ends_when_full = true));
    let unions: [(_, Union); 17] = [
        ("mask-operator", |[a, b, c]| a ^ b ^ c),
        ("mask-operator", |[a, b, c]| a | (b ^ c)),
        ("mask-operator", |[a, b, c]| (a ^ b) | c),
        ("mask-operator", |[a, b, c]| (a ^ c) | b),
        ("mask-operator", |[a, b, c]| a.wrapping_add(b).wrapping_add(c)),
        ("mask-operator", |[a, b, c]| a | b.wrapping_add(c)),
        ("mask-operator", |[a, b, c]| a.wrapping_add(b) | c),
        ("mask-operator", |[a, b, c]| a & !b & !c),
        ("mask-operator", |[a, b, c]| (a | b) & !c),
        ("no-column-check", |[_, b, c]| b | c),
        ("and-for-or", |[a, b, c]| a & b | c),
        ("and-for-or", |[a, b, c]| a & c | b),
        ("and-for-or", |[a, b, c]| a & b & c),
        ("and-for-or", |[a, b, c]| a | b & c),
        ("and-for-or", |[a, b, c]| (a | b) & c),
        ("and-for-or", |[a, b, c]| (a | c) & b),
        ("and-for-or", |[a, b, c]| a & (b | c)),
    ];
    for (id, attacked) in unions {
        list.add(Rare, id, move |it| it.bits.attacked = attacked);
    }
    let columns: [NextMask; 2] = [|m, bit| m[1] | bit, |m, bit| m[2] | bit];
    for next in columns {
        list.add(Rare, "wrong-variable", move |it| it.bits.next[0] = next);
    }
    list.add(Rare, "mask-shifted-wrongly", |it| it.bits.next[0] = |m, bit| (m[0] | bit) << 1);

    // A mask that is changed in place keeps the bits of the columns that were tried before.
    let marked: [NextMask; 3] = [|m, bit| m[0] | bit, |m, bit| m[1] | bit, |m, bit| m[2] | bit];
    for changed in [marked, right.bits.next] {
        for masks in 1..8 {
            list.add(Rare, "no-undo", move |it| {
                it.bits.left =
                    [0, 1, 2].map(|mask| (masks >> mask & 1 == 1).then_some(changed[mask]));
            });
        }
    }
}
