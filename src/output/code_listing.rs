//! A kernel's instructions, each with its address, bytes, live registers and source line.

use super::profile::Profile;
use crate::code::Counts;
use crate::isa::Instruction;

/// Longer instructions push the other columns to the right.
const BYTES_WIDTH: usize = 26;
const INSTRUCTION_WIDTH: usize = 56;

pub fn lines(title: &str, profile: &Profile) -> Vec<String> {
    let Counts { vgprs, agprs, sgprs } = profile.peak;
    let mut lines = vec![format!("Kernel {title}: at most {vgprs} VGPRs, {agprs} AGPRs and {sgprs} SGPRs are live")];
    lines.extend(profile.unseen().iter().map(|gap| format!("Not wholly seen: {gap}")));
    lines.push(format!("   Address  {:<BYTES_WIDTH$} VGPRs AGPRs SGPRs  Instruction", "Bytes"));
    let graph = &profile.graph;
    for (index, block) in graph.blocks.iter().enumerate() {
        let successors = block.successors.iter().map(|successor| format!(" B{successor}")).collect::<String>();
        lines.push(format!("B{index}:{}{successors}", if successors.is_empty() { "" } else { " ->" }));
        for node in block.nodes.clone() {
            let (instruction, Counts { vgprs, agprs, sgprs }) = (graph.instruction(node), profile.live[node]);
            let (address, bytes, text) =
                (profile.address(graph.offset(node)), words(instruction), instruction.to_string());
            let source = profile.source_line(graph.offset(node)).map_or_default(|line| format!(" // {line}"));
            let line = format!(
                "{address:#10x}  {bytes:<BYTES_WIDTH$} {vgprs:>5} {agprs:>5} {sgprs:>5}  {text:<INSTRUCTION_WIDTH$}{source}"
            );
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}

/// As llvm-objdump and AMD's guides show them.
fn words(instruction: &Instruction) -> String {
    instruction.words().map(|word| format!("{word:08X}")).collect::<Vec<_>>().join(" ")
}
