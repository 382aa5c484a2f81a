//! The hazards that can arise in one function, as bit masks, so that a search tests all of them at once.

use rustc_hash::FxHashMap;

use crate::spec::hazard::{Clock, HAZARDS, Hazard, Part, Relation, Standing, Traits};
use crate::spec::instruction_set::Sets;

/// A bit for each of [`Rows::hazards`].
pub type Mask = u64;

/// A count for each [`Clock`].
pub type Ticks = [u8; Clock::ALL.len()];

/// The rows in which an instruction can play each role.
#[derive(Clone, Copy, Default)]
pub struct Roles {
    pub produces: Mask,
    pub consumes: Mask,
    /// It is what must stand between the two.
    pub bridges: Mask,
    pub ends: Mask,
}

pub struct Rows {
    pub hazards: Vec<&'static Hazard>,
    /// Those that need nothing between the two sides.
    pub direct: Mask,
    /// Those that can hold though the two sides name no register in common.
    pub unrelated: Mask,
    /// For each clock and count, the rows that are not yet over.
    reach: [[Mask; 256]; Clock::ALL.len()],
}

impl Rows {
    /// Keeps the rows whose two sides are both among `present`.
    pub fn new(set: Sets, least: Standing, present: &[Traits], most_passes: u8) -> Self {
        let can_arise = |hazard: &&Hazard| {
            hazard.sets.contains(set)
                && hazard.standing >= least
                && present.iter().any(|&traits| hazard.consumer.matches(traits))
                && present.iter().any(|&traits| hazard.producer.matches(traits))
        };
        let hazards = HAZARDS.iter().filter(can_arise).collect();
        let mut rows = Self { hazards, direct: 0, unrelated: 0, reach: [[0; _]; _] };
        rows.direct = rows.mask(|hazard| hazard.across.is_empty());
        rows.unrelated = rows.mask(|hazard| {
            matches!(hazard.relation, Relation::None | Relation::SameHardwareRegister)
                || hazard.producer.part == Part::ScalarSourcesAndExec
                || hazard.consumer.part == Part::Mirrored
        });
        rows.reach = Clock::ALL.map(|clock| rows.reach_on(clock, most_passes));
        rows
    }

    fn reach_on(&self, clock: Clock, most_passes: u8) -> [Mask; 256] {
        let mut reach = [0; _];
        for (index, hazard) in self.hazards.iter().enumerate() {
            let distance = hazard.distances.iter().find(|distance| distance.clock() == clock);
            // Counts saturate, so no search goes back further than this.
            let length = distance.map_or(u8::MAX, |distance| distance.length(most_passes));
            if let Some(last) = length.checked_sub(1) {
                reach[usize::from(last)] |= 1 << index;
            }
        }
        for count in (1..reach.len()).rev() {
            reach[count - 1] |= reach[count];
        }
        reach
    }

    fn mask(&self, holds: impl Fn(&Hazard) -> bool) -> Mask {
        self.hazards.iter().enumerate().fold(0, |mask, (index, hazard)| mask | Mask::from(holds(hazard)) << index)
    }

    pub fn roles(&self, traits: Traits) -> Roles {
        Roles {
            produces: self.mask(|hazard| hazard.producer.matches(traits)),
            consumes: self.mask(|hazard| hazard.consumer.matches(traits)),
            bridges: self.mask(|hazard| traits.contains(hazard.across)),
            ends: self.mask(|hazard| hazard.ended_by.iter().any(|&ending| traits.contains(ending))),
        }
    }

    /// The rows that may still hold at a distance.
    pub fn within(&self, ticks: Ticks) -> Mask {
        self.reach.iter().zip(ticks).fold(Mask::MAX, |mask, (reach, count)| mask & reach[usize::from(count)])
    }

    pub fn iter(&self, mask: Mask) -> impl Iterator<Item = &'static Hazard> {
        let rests = std::iter::successors(Some(mask), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| self.hazards[rest.trailing_zeros() as usize])
    }
}

/// Numbers the distinct sets of traits. A function has a few dozen.
#[derive(Default)]
pub struct Kinds {
    numbers: FxHashMap<Traits, u32>,
    pub traits: Vec<Traits>,
}

impl Kinds {
    pub fn number(&mut self, traits: Traits) -> u32 {
        *self.numbers.entry(traits).or_insert_with(|| {
            self.traits.push(traits);
            self.traits.len() as u32 - 1
        })
    }
}

pub fn add(left: Ticks, right: Ticks) -> Ticks {
    std::array::from_fn(|index| left[index].saturating_add(right[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_instruction_set_has_no_more_rows_than_a_mask_has_bits() {
        for set in Sets::all().iter() {
            assert!(HAZARDS.iter().filter(|hazard| hazard.sets.contains(set)).count() <= Mask::BITS as usize);
        }
    }
}
