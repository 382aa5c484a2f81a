//! The sizes of single instructions, and of compiled kernels.

use object::{Object, ObjectSymbol};

use crate::common::{Sandbox, testdata};
use crate::{analyze, block, with_llvm24};

/// The columns of `instructions.txt`.
const PROCESSORS: [&str; 4] = ["gfx1100", "gfx1201", "gfx1250", "gfx1310"];

fn recorded(column: usize) -> Vec<(String, Option<u64>)> {
    let text = std::fs::read_to_string(testdata("llvm24/instructions.txt")).unwrap();
    let rows = text.lines().filter_map(|line| line.split_once(" | "));
    let sized = rows.map(|(sizes, text)| (text.to_owned(), sizes.split_whitespace().nth(column).unwrap().parse().ok()));
    let sized: Vec<_> = sized.filter(|(_, size)| size.is_some()).collect();
    assert!(sized.len() > 70);
    sized
}

/// Makes a kernel of each instruction.
fn source(instructions: &[(String, Option<u64>)]) -> String {
    let kernel = |(index, (text, _))| {
        format!(".text\nk{index}: {text}\n.size k{index}, . - k{index}\n{}", block(&format!("k{index}"), ""))
    };
    let kernels: String = instructions.iter().map(|(text, size)| (text, size)).enumerate().map(kernel).collect();
    format!(".La: s_nop 0\n.Lb:\ngap = .Lb - .La\nsmall = 3\n{kernels}later = 1\n")
}

fn assert_ours(instructions: &[(String, Option<u64>)], processor: &str) {
    let analysis = analyze(&source(instructions), processor);
    assert!(!analysis.has_errors(), "{:#?}", analysis.diagnostics);
    let module = analysis.module.unwrap();
    for (index, (text, size)) in instructions.iter().enumerate() {
        assert_eq!(module.code_size(index), *size, "`{text}` on {processor}");
    }
}

#[test]
fn sizes_are_those_recorded() {
    for (column, processor) in PROCESSORS.into_iter().enumerate() {
        assert_ours(&recorded(column), processor);
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and TRITON_DIR"]
fn recorded_sizes_are_the_assemblers() {
    for (column, processor) in PROCESSORS.into_iter().enumerate() {
        let (instructions, sandbox) = (recorded(column), Sandbox::new());
        let bytes = if processor == "gfx1310" {
            with_llvm24(&source(&instructions), processor).unwrap()
        } else {
            sandbox.write("k.s", source(&instructions));
            sandbox.llvm_mc(&["-mcpu", processor, "k.s", "-o", "k.o"]).succeeds();
            sandbox.read("k.o")
        };
        let file = object::File::parse(&*bytes).unwrap();
        for (index, (text, size)) in instructions.iter().enumerate() {
            assert_eq!(
                Some(file.symbol_by_name(&format!("k{index}")).unwrap().size()),
                *size,
                "`{text}` on {processor}"
            );
        }
    }
}

/// Every instruction is cut short at every point, as it is while someone types it.
#[test]
fn unfinished_instructions_cause_no_panic() {
    for (column, processor) in PROCESSORS.into_iter().enumerate() {
        let cuts = recorded(column)
            .into_iter()
            .flat_map(|(text, _)| (1..text.len()).map(move |end| format!("{}\n", &text[..end])));
        assert!(analyze(&cuts.collect::<String>(), processor).has_errors());
    }
}

#[test]
#[ignore = "needs clang-22 and llvm-mc-22"]
fn every_label_of_compiled_code_lies_where_llvm_puts_it() {
    for processor in ["gfx1100", "gfx1151", "gfx1201", "gfx1250"] {
        for level in ["-O0", "-O2"] {
            let (sandbox, mcpu) = (Sandbox::new(), format!("-mcpu={processor}"));
            let compile =
                ["--target=amdgcn-amd-amdhsa", &mcpu, level, "-nogpulib", "-S", "-o-", &testdata("llvm24/compiled.cl")];
            let source = format!(".Lstart:\n{}", sandbox.run("clang-22", &compile).succeeds().text());
            sandbox.write("k.s", &source).llvm_mc(&[&mcpu, "--save-temp-labels", "k.s", "-o", "k.o"]).succeeds();

            let bytes = sandbox.read("k.o");
            let file = object::File::parse(&*bytes).unwrap();
            let text = file.symbol_by_name(".Lstart").unwrap().section_index();
            let labels = file.symbols().filter(|symbol| symbol.section_index() == text);
            let labels = labels.map(|symbol| (symbol.name().unwrap(), symbol.address()));
            let checks: Vec<_> = labels
                .filter(|(name, _)| source.contains(&format!("\n{name}:")))
                .map(|(name, offset)| format!(".if {name} - .Lstart != {offset}\n.error \"{name}\"\n.endif\n"))
                .collect();
            assert!(checks.len() > 30);
            let analysis = analyze(&(source + &checks.concat()), processor);
            assert!(!analysis.has_errors(), "{processor} {level}: {:#?}", analysis.diagnostics);
        }
    }
}
