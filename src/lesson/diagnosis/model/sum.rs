//! The small sums that index a diagonal or stand in a comparison, and the ways to mistype them.

/// Something that a sum can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    OldRow,
    OldColumn,
    Row,
    Column,
    /// The array's entry for the new queen's row.
    Stored,
    Size,
    One,
}

/// The value of each [`Term`].
pub type Values = [i32; 7];

/// A sum of terms, or its absolute value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    factors: Values,
    pub is_absolute: bool,
}

/// One mistyping of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Negate(Term),
    Drop(Term),
    Replace(Term, Term),
    Exchange(Term, Term),
    Add(i32),
    /// Adds to a term, wherever it stands.
    Shift(Term, i32),
}

impl Sum {
    pub fn of(added: &[Term], taken: &[Term]) -> Self {
        let mut factors = Values::default();
        added.iter().for_each(|&term| factors[term as usize] += 1);
        taken.iter().for_each(|&term| factors[term as usize] -= 1);
        Self { factors, is_absolute: false }
    }

    pub fn absolute(self) -> Self {
        Self { is_absolute: true, ..self }
    }

    pub fn change(&mut self, change: Change) {
        let factors = &mut self.factors;
        match change {
            Change::Negate(term) => factors[term as usize] *= -1,
            Change::Drop(term) => factors[term as usize] = 0,
            Change::Replace(old, new) => {
                factors[new as usize] += std::mem::take(&mut factors[old as usize]);
            }
            Change::Exchange(one, other) => factors.swap(one as usize, other as usize),
            Change::Shift(term, by) => factors[Term::One as usize] += factors[term as usize] * by,
            Change::Add(number) => factors[Term::One as usize] += number,
        }
    }

    /// What must be added to the column for it to equal `other`, if that is a sum too.
    pub fn column_at(&self, other: &Self) -> Option<Self> {
        let excess = |term: usize| self.factors[term] - other.factors[term];
        let sign = excess(Term::Column as usize);
        let sum =
            Self { factors: std::array::from_fn(|it| -sign * excess(it)), is_absolute: false };
        (sign.abs() == 1 && !self.is_absolute && !other.is_absolute).then_some(sum)
    }

    /// Its value, by what is added to the earlier queen's row and column. The rest is summed once.
    pub fn given(&self, values: &Values) -> impl Fn([i32; 2]) -> i32 + use<> {
        let ([a, b, c, d, e, f, g], [t, u, v, w, x, y, z]) = (self.factors, *values);
        let (rest, is_absolute) =
            (a * t + b * u + c * v + d * w + e * x + f * y + g * z, self.is_absolute);
        move |[row, column]| {
            let sum = rest + a * row + b * column;
            if is_absolute { sum.abs() } else { sum }
        }
    }
}
