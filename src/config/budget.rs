//! The `[[budgets]]` tables of `amdhsa.toml`.

use std::sync::Arc;

use serde::Deserialize;

use super::format::Strings;
use crate::budget::{Budget, Figure, NamePattern};
use crate::pattern::Pattern;
use crate::spec::processor::MAX_WORKGROUP_SIZE;
use crate::spec::target::Target;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Table {
    kernel: Option<Strings>,
    target: Option<Strings>,
    min_occupancy: Option<u64>,
    max_spills: Option<u64>,
    max_scratch: Option<u64>,
    max_vgprs: Option<u64>,
    max_sgprs: Option<u64>,
    max_lds: Option<u64>,
    max_code_size: Option<u64>,
    workgroup_size: Option<u32>,
    dynamic_lds: Option<u32>,
}

/// One budget for each pattern of a table.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Table")]
pub struct Budgets(pub Vec<Arc<Budget>>);

impl TryFrom<Table> for Budgets {
    type Error = String;

    fn try_from(table: Table) -> Result<Self, String> {
        let bounds = [
            (Figure::Occupancy, table.min_occupancy),
            (Figure::Spills, table.max_spills),
            (Figure::Scratch, table.max_scratch),
            (Figure::Vgprs, table.max_vgprs),
            (Figure::Sgprs, table.max_sgprs),
            (Figure::Lds, table.max_lds),
            (Figure::CodeSize, table.max_code_size),
        ];
        let bounds: Vec<_> = bounds.into_iter().filter_map(|(figure, bound)| Some((figure, bound?))).collect();
        let Table { workgroup_size, dynamic_lds, .. } = table;
        if bounds.is_empty() && workgroup_size.is_none() && dynamic_lds.is_none() {
            return Err("this budget sets nothing; give it a bound, such as `min-occupancy` or `max-spills`".into());
        }
        if workgroup_size.is_some_and(|size| !(1..=MAX_WORKGROUP_SIZE).contains(&size)) {
            return Err(format!("`workgroup-size` must be from 1 to {MAX_WORKGROUP_SIZE}"));
        }
        let targets = entries(table.target, "target")?.into_iter().flatten().map(|id| id.parse::<Target>());
        let targets: Vec<_> = targets.collect::<Result<_, _>>().map_err(|error| error.to_string())?;
        let budget = |pattern: String| {
            let (kernels, targets, bounds) = (Box::new(Pattern::new(&pattern)), targets.clone(), bounds.clone());
            Arc::new(Budget { kernels, targets, bounds, workgroup_size, dynamic_lds })
        };
        let patterns = entries(table.kernel, "kernel")?.unwrap_or_else(|| vec!["*".to_owned()]);
        Ok(Self(patterns.into_iter().map(budget).collect()))
    }
}

/// An empty list could mean all or none.
fn entries(strings: Option<Strings>, key: &str) -> Result<Option<Vec<String>>, String> {
    match strings.map(Strings::into_vec) {
        Some(none) if none.is_empty() => Err(format!("`{key}` is an empty list; leave it out to take all")),
        entries => Ok(entries),
    }
}

impl NamePattern for Pattern {
    fn matches(&self, kernel: &str) -> bool {
        Pattern::matches(self, kernel)
    }

    fn text(&self) -> &str {
        self.as_str()
    }
}
