//! Slips in a search on bit masks.

use super::list::Rank::Rare;
use super::list::{AND_FOR_OR, List, either};
use crate::lesson::diagnosis::model::{Check, Model, NextMask, Union};

pub(super) fn add(list: &mut List) {
    let right = Model::right(Check::Bits);
    list.in_styles([right]);
    // Each for the mask that shifts left, and for the one that shifts right.
    let shifts: [(_, [NextMask; 2]); 5] = [
        ("mask-shifted-wrongly", [|m, bit| m[1] << 1 | bit, |m, bit| m[2] >> 1 | bit]),
        ("mask-shifted-wrongly", [|m, bit| (m[1] | bit) << 2, |m, bit| (m[2] | bit) >> 2]),
        ("mask-shifted-wrongly", [|m, bit| m[1] << 1 | bit >> 1, |m, bit| m[2] >> 1 | bit << 1]),
        ("mask-shifted-wrongly", [|m, bit| m[1] >> 1 | bit << 1, |m, bit| m[2] << 1 | bit >> 1]),
        ("wrong-variable", [|m, bit| (m[2] | bit) << 1, |m, bit| (m[1] | bit) >> 1]),
    ];
    for (id, [left, right]) in shifts {
        list.add(Rare, id, move |it| it.next_masks[1] = left);
        list.add(Rare, id, move |it| it.next_masks[2] = right);
        list.add(Rare, id, move |it| (it.next_masks[1], it.next_masks[2]) = (left, right));
    }

    list.in_styles(either([right], |it| it.ends_when_full = true));
    let misjoined: [Union; 9] = [
        |[a, b, c]| a ^ b ^ c,
        |[a, b, c]| a | (b ^ c),
        |[a, b, c]| (a ^ b) | c,
        |[a, b, c]| (a ^ c) | b,
        |[a, b, c]| a.wrapping_add(b).wrapping_add(c),
        |[a, b, c]| a | b.wrapping_add(c),
        |[a, b, c]| a.wrapping_add(b) | c,
        |[a, b, c]| a & !b & !c,
        |[a, b, c]| (a | b) & !c,
    ];
    for (id, unions) in [("mask-operator", &misjoined[..]), ("and-for-or", &AND_FOR_OR)] {
        unions.iter().for_each(|&union| list.add(Rare, id, move |it| it.union = union));
    }
    list.add(Rare, "wrong-variable", |it| it.next_masks[0] = |m, bit| m[1] | bit);
    list.add(Rare, "wrong-variable", |it| it.next_masks[0] = |m, bit| m[2] | bit);

    // A mask that is changed in place keeps the bits of the columns that were tried before.
    let marked: [NextMask; 3] = [|m, bit| m[0] | bit, |m, bit| m[1] | bit, |m, bit| m[2] | bit];
    for changed in [marked, right.next_masks] {
        for masks in 1..8 {
            list.add(Rare, "no-undo", move |it| {
                it.masks_left =
                    [0, 1, 2].map(|mask| (masks >> mask & 1 == 1).then_some(changed[mask]));
            });
        }
    }
}
