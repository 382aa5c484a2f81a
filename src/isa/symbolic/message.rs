//! `sendmsg(message, operation, stream)`: what a wave tells the hardware around it.

use std::fmt;

use super::{Names, names};
use crate::isa::{Isa, feature};

pub const MESSAGES: Names = names! { "MSG_";
    INTERRUPT 1 {GFX6-GFX13}
    GS 2 {GFX6-GFX10}
    HS_TESSFACTOR 2 {GFX11-GFX13}
    GS_DONE 3 {GFX6-GFX10}
    DEALLOC_VGPRS 3 {GFX11-GFX13}
    SAVEWAVE 4 {GFX8-GFX10}
    STALL_WAVE_GEN 5 {GFX9-GFX11}
    HALT_WAVES 6 {GFX9-GFX11}
    ORDERED_PS_DONE 7 {GFX9-GFX10}
    EARLY_PRIM_DEALLOC 8 {GFX9-GFX10}
    GS_ALLOC_REQ 9 {GFX9-GFX13}
    GET_DOORBELL 10 {GFX9-GFX10}
    SAVEWAVE_HAS_TDM 10 {GFX1250-GFX1251}
    GET_DDID 11 {GFX10}
    SYSMSG 15 {GFX6-GFX13}
    RTN_GET_DOORBELL 128 {GFX11-GFX13}
    RTN_GET_DDID 129 {GFX11-GFX13}
    RTN_GET_TMA 130 {GFX11-GFX13}
    RTN_GET_REALTIME 131 {GFX11-GFX13}
    RTN_SAVE_WAVE 132 {GFX11-GFX13}
    RTN_GET_TBA 133 {GFX11-GFX13}
    RTN_GET_TBA_TO_PC 134 {GFX11-GFX13}
    RTN_GET_SE_AID_ID 135 {GFX12-GFX13}
    RTN_GET_CLUSTER_BARRIER_STATE 136 {GFX125-GFX13}
    RTN_SAVE_WAVE_HAS_TDM 152 {GFX125-GFX13}
};

const GEOMETRY_OPERATIONS: Names = names! { "GS_OP_";
    NOP 0 {GFX6-GFX13}
    CUT 1 {GFX6-GFX13}
    EMIT 2 {GFX6-GFX13}
    EMIT_CUT 3 {GFX6-GFX13}
};

const SYSTEM_OPERATIONS: Names = names! { "SYSMSG_OP_";
    ECC_ERR_INTERRUPT 1 {GFX6-GFX13}
    REG_RD 2 {GFX6-GFX13}
    HOST_TRAP_ACK 3 {GFX6-GFX8}
    TTRACE_PC 4 {GFX6-GFX13}
};

const GEOMETRY: u32 = 2;
const GEOMETRY_DONE: u32 = 3;
const SYSTEM: u32 = 15;
pub const MAX_OPERATION: u32 = 7;
pub const MAX_STREAM: u32 = 3;

#[derive(Clone, Copy)]
pub struct Message {
    pub id: u32,
    pub operation: Option<u32>,
    pub stream: Option<u32>,
}

pub fn max_id(isa: Isa) -> u32 {
    if isa.has(feature::MESSAGE_OPERATIONS) { 0xf } else { 0xff }
}

/// The names of a message's operations.
pub fn operations(id: u32) -> Names {
    if id == SYSTEM { SYSTEM_OPERATIONS } else { GEOMETRY_OPERATIONS }
}

impl Message {
    pub fn pack(self) -> u32 {
        self.id | self.operation.unwrap_or(0) << 4 | self.stream.unwrap_or(0) << 8
    }

    fn is_geometry(self, isa: Isa) -> bool {
        isa.has(feature::MESSAGE_OPERATIONS) && matches!(self.id, GEOMETRY | GEOMETRY_DONE)
    }

    fn has_operations(self, isa: Isa) -> bool {
        self.is_geometry(isa) || self.id == SYSTEM
    }

    fn has_streams(self, isa: Isa) -> bool {
        self.is_geometry(isa) && self.operation != Some(0)
    }

    /// What is wrong with a message that is given by its name. One that is given by its number may be anything.
    pub fn fault(self, isa: Isa) -> Option<&'static str> {
        let is_known =
            |operation| operations(self.id).text(isa, operation).is_some() && (self.id, operation) != (GEOMETRY, 0);
        match self.operation {
            None if self.has_operations(isa) => Some("this message needs an operation"),
            Some(_) if !self.has_operations(isa) => Some("this message takes no operation"),
            Some(operation) if !is_known(operation) => Some("this message has no such operation"),
            _ if self.stream.is_some() && !self.has_streams(isa) => Some("this operation takes no stream"),
            _ => None,
        }
    }
}

pub(in crate::isa) fn print(isa: Isa, word: u32, out: &mut fmt::Formatter) -> fmt::Result {
    let id = word & max_id(isa);
    let (operation, stream) = ((word - id) >> 4 & MAX_OPERATION, word >> 8 & MAX_STREAM);
    let mut message = Message { id, operation: Some(operation), stream: Some(stream) };
    if message.pack() != word {
        return write!(out, "{word}");
    }
    message.stream = message.stream.filter(|&stream| stream != 0 || message.has_streams(isa));
    message.operation = message.operation.filter(|&operation| operation != 0 || message.has_operations(isa));
    let Some(name) = MESSAGES.text(isa, id).filter(|_| message.fault(isa).is_none()) else {
        return write!(out, "sendmsg({id}, {operation}, {stream})");
    };
    write!(out, "sendmsg({name}")?;
    if let Some(name) = message.operation.and_then(|operation| operations(id).text(isa, operation)) {
        write!(out, ", {name}")?;
    }
    message.stream.map_or(Ok(()), |stream| write!(out, ", {stream}"))?;
    out.write_str(")")
}
