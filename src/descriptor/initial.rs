//! What the registers hold when a wave starts.

use std::fmt;

use super::Settings;
use crate::isa::{File, Register};
use crate::spec::directive::{Directive, ID_IN_CLUSTER, SYSTEM_SGPRS, TRAP_TEMPORARIES};
use crate::spec::processor::Features;

/// A register or a part of one, and what it holds, both in words for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InitialRegister {
    pub register: String,
    /// The registers that it is a part of.
    pub whole: Register,
    pub content: &'static str,
}

/// The SGPRs that one directive fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InitialSgprs {
    pub directive: Directive,
    pub first: u32,
    pub count: u32,
}

impl Settings {
    /// From s0 upwards.
    pub(crate) fn initial_sgprs(&self) -> impl Iterator<Item = InitialSgprs> {
        let user = Directive::ALL.iter().filter(|directive| directive.row().user_sgprs > 0);
        let user = user.map(|&directive| (directive, self.get(directive) * directive.row().user_sgprs));
        let system = SYSTEM_SGPRS.into_iter().skip(self.trap_temporaries().len());
        let system = system.map(|directive| (directive, self.get(directive)));
        laid_out(0, user).chain(laid_out(self.get(Directive::UserSgprCount), system))
    }

    pub(crate) fn initial_sgprs_of(&self, directive: Directive) -> Option<InitialSgprs> {
        self.initial_sgprs().find(|sgprs| sgprs.directive == directive)
    }

    fn trap_temporaries(&self) -> &'static [(u16, &'static str)] {
        if self.target().has(Features::TTMP_WORKGROUP_IDS) { &TRAP_TEMPORARIES } else { &[] }
    }

    /// Every register that the dispatch fills: the scalar ones, then the vector ones.
    pub(crate) fn initial_registers(&self, has_cluster_dims: bool) -> impl Iterator<Item = InitialRegister> {
        let sgprs = self.initial_sgprs().map(|sgprs| {
            (Register::new(File::Sgpr, sgprs.first as u16, sgprs.count as u16), "", content(sgprs.directive))
        });
        let in_cluster = has_cluster_dims && self.target().has(Features::CLUSTERS);
        let ids = if in_cluster {
            ["cluster id X", "cluster id Y", "cluster id Z"].to_vec()
        } else {
            SYSTEM_SGPRS.map(content).to_vec()
        };
        let temporaries = self.trap_temporaries().iter().zip(ids).zip(SYSTEM_SGPRS).filter(|&(_, id)| self.is_on(id));
        let temporaries = temporaries.map(|((&place, content), _)| (place, content));
        let temporaries = temporaries.chain(in_cluster.then_some((ID_IN_CLUSTER, "work-group id in the cluster")));
        let temporaries =
            temporaries.map(|((index, part), content)| (Register::new(File::Ttmp, index, 1), part, content));
        let vgprs = match self.get(Directive::SystemVgprWorkitemId) {
            1.. if self.target().has(Features::PACKED_WORKITEM_IDS) => {
                [(0, " bits 0-9"), (0, " bits 10-19"), (0, " bits 20-29")]
            }
            _ => [(0, ""), (1, ""), (2, "")],
        };
        let vgprs = vgprs.into_iter().zip(["work-item id X", "work-item id Y", "work-item id Z"]);
        let vgprs = vgprs.map(|((index, part), content)| (Register::new(File::Vgpr, index, 1), part, content));
        let vgprs = vgprs.take((self.get(Directive::SystemVgprWorkitemId) as usize).saturating_add(1));
        let all = sgprs.chain(temporaries).chain(vgprs);
        all.map(|(whole, part, content)| InitialRegister { register: format!("{whole}{part}"), whole, content })
    }
}

fn content(directive: Directive) -> &'static str {
    match directive {
        Directive::UserSgprPrivateSegmentBuffer => "scratch buffer resource",
        Directive::UserSgprDispatchPtr => "dispatch packet pointer",
        Directive::UserSgprQueuePtr => "queue pointer",
        Directive::UserSgprKernargSegmentPtr => "kernarg pointer",
        Directive::UserSgprDispatchId => "dispatch id",
        Directive::UserSgprFlatScratchInit => "flat scratch set-up",
        Directive::UserSgprPrivateSegmentSize => "scratch size",
        Directive::UserSgprKernargPreloadLength => "preloaded arguments",
        Directive::SystemSgprWorkgroupIdX => "work-group id X",
        Directive::SystemSgprWorkgroupIdY => "work-group id Y",
        Directive::SystemSgprWorkgroupIdZ => "work-group id Z",
        Directive::SystemSgprWorkgroupInfo => "work-group info",
        Directive::SystemSgprPrivateSegmentWavefrontOffset => "scratch wave offset",
        other => other.name(),
    }
}

fn laid_out(start: u32, counts: impl Iterator<Item = (Directive, u32)>) -> impl Iterator<Item = InitialSgprs> {
    counts.filter(|&(_, count)| count > 0).scan(start, |next, (directive, count)| {
        let first = std::mem::replace(next, *next + count);
        Some(InitialSgprs { directive, first, count })
    })
}

impl InitialSgprs {
    /// What they hold, in words.
    pub fn content(&self) -> &'static str {
        content(self.directive)
    }
}

/// Prints the registers as an operand.
impl fmt::Display for InitialSgprs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => write!(out, "s{}", self.first),
            count => write!(out, "s[{}:{}]", self.first, self.first + count - 1),
        }
    }
}
