//! The occupancy on hover, against the `; Occupancy:` comments of llc.

use crate::editor::Editor;

const TARGETS: [&str; 18] = [
    "gfx700",
    "gfx802",
    "gfx803",
    "gfx900",
    "gfx908",
    "gfx90a",
    "gfx942",
    "gfx950",
    "gfx1010",
    "gfx1030",
    "gfx1030 +cumode",
    "gfx1100",
    "gfx1100 +wavefrontsize64",
    "gfx1102",
    "gfx1151 +cumode",
    "gfx1201",
    "gfx1201 +wavefrontsize64",
    "gfx1250",
];
const KERNELS: usize = 30;

/// What a kernel uses.
#[derive(Clone, Copy, Debug)]
struct Demand {
    vgprs: usize,
    sgprs: usize,
    lds: usize,
    workgroup_size: usize,
}

/// The lists have lengths with no common factor, so that their items meet in many ways.
fn demand(index: usize) -> Demand {
    let pick = |choices: &[usize], step: usize| choices[index * step % choices.len()];
    let workgroup_size = pick(&[64, 128, 256, 192, 1024, 256, 448], 1);
    // No more than lets the work-group start on every target.
    let vgprs = pick(&[4, 24, 25, 37, 49, 64, 65, 97, 128, 129, 256], 1).min(256 / workgroup_size.div_ceil(256));
    let (sgprs, lds) =
        (pick(&[20, 50, 77, 20, 88], 1), pick(&[0, 0, 1024, 0, 5000, 0, 13000, 0, 22000, 0, 32768, 0, 65536], 1));
    Demand { vgprs, sgprs, lds, workgroup_size }
}

/// llc 22 counts LDS by the byte, so it is given the whole blocks that the hardware allocates.
fn lds_block(processor: &str) -> usize {
    match processor {
        "gfx950" => 1280,
        "gfx1250" => 2048,
        "gfx1030" | "gfx1100" | "gfx1102" | "gfx1151" | "gfx1201" => 1024,
        _ => 512,
    }
}

fn kernel(index: usize, Demand { vgprs, sgprs, lds, workgroup_size }: Demand, processor: &str) -> String {
    let lds = lds.next_multiple_of(lds_block(processor));
    let (last_vgpr, last_sgpr) = (vgprs - 1, sgprs - 1);
    format!(
        r#"define amdgpu_kernel void @k{index}() "amdgpu-flat-work-group-size"="{workgroup_size},{workgroup_size}" "amdgpu-lds-size"="{lds}" #0 {{
          call void asm sideeffect "", "~{{v{last_vgpr}}},~{{s{last_sgpr}}}"()
          ret void
        }}
        "#
    )
}

fn number_after(text: &str, words: &str) -> Option<usize> {
    text.split_once(words)?.1.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// For each kernel, llc's occupancy and our hover.
fn compile(editor: &mut Editor, target: &str, demands: &[Demand]) -> Vec<(usize, String)> {
    let (processor, features) = target.split_once(' ').unwrap_or((target, ""));
    let kernels: String = demands.iter().enumerate().map(|(index, &demand)| kernel(index, demand, processor)).collect();
    editor.disk.write("k.ll", kernels + r#"attributes #0 = { "amdgpu-agpr-alloc"="0" }"#);
    let options =
        ["-mtriple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}"), &format!("-mattr={features}"), "k.ll", "-o", "-"];
    let output = editor.disk.run("llc-22", &options).succeeds();
    // llc raises the counts to fit the occupancy that it found, which would give the answer away.
    let mut name = "";
    let lines = output.text().lines().map(|line| match line.trim().split_once(' ') {
        Some((".amdhsa_kernel", kernel)) => (name = kernel, line.to_owned()).1,
        Some((".amdhsa_next_free_vgpr", _)) => format!(".amdhsa_next_free_vgpr {name}.num_vgpr"),
        Some((".amdhsa_next_free_sgpr", _)) => format!(".amdhsa_next_free_sgpr {name}.numbered_sgpr"),
        _ => line.to_owned(),
    });
    editor.open("k.s", &lines.collect::<Vec<_>>().join("\n"));
    let expected = output.text().lines().filter_map(|line| number_after(line, "; Occupancy: "));
    let hovers = (0..demands.len()).map(|index| editor.at("k.s", "hover", &format!("|k{index}:")).to_string());
    let results: Vec<_> = expected.zip(hovers).collect();
    assert_eq!(results.len(), demands.len());
    results
}

#[test]
#[ignore = "needs llc-22"]
fn occupancy_and_the_way_to_the_next_wave_are_those_of_llc() {
    let mut editor = Editor::new();
    for target in TARGETS {
        let demands: Vec<_> = (0..KERNELS).map(demand).collect();
        let (mut advised, mut promises) = (Vec::new(), Vec::new());
        for ((waves, hover), demand) in compile(&mut editor, target, &demands).into_iter().zip(demands) {
            assert_eq!(number_after(&hover, "Occupancy: "), Some(waves), "{target} {demand:?}");
            let Some((_, advice)) = hover.split_once("It would have ") else { continue };
            promises.push(number_after(&hover, "It would have ").unwrap());
            advised.push(Demand {
                vgprs: number_after(advice, "vgpr` at most ").unwrap_or(demand.vgprs),
                sgprs: number_after(advice, "sgpr` at most ").unwrap_or(demand.sgprs),
                lds: number_after(advice, "size` at most ").unwrap_or(demand.lds),
                workgroup_size: number_after(advice, "work-groups of ").unwrap_or(demand.workgroup_size),
            });
        }
        let reached: Vec<_> = compile(&mut editor, target, &advised).into_iter().map(|(waves, _)| waves).collect();
        assert!(!promises.is_empty());
        assert_eq!(reached, promises, "{target} {advised:?}");
    }
}
