//! Random pieces of source.

use amdhsa::{Directive, Processor, Settings, Target};
use fastrand::Rng;

/// YAML values that LLVM types in different ways, with `|` between them.
const SCALARS: &str = concat!(
    r#"0|127|128|255|256|65536|4294967296|18446744073709551615|18446744073709551616|-1|-32|-33|-129|-32769|-0|0x1F|"#,
    r#"0b11|0o17|010|08|+5|1_000|1+2|0.1|0.0|1e39|1e-40|-inf|nan|.inf|0x1.8p1|true|false|True|n|yes|null|~|word|"#,
    r#"two words|a-b.c$d|"12"|"true"|""|" 12"|"a;b // c"|"a: #b"|"\t\"\\\n\x41\u00e9"|!str 12|!str true|!str ""|"#,
    r#"!!str 12|!int 0x10|!float 3|!bool yes|!nil x|&anchor 5|"..."|".end_amdgpu_metadata"|ünï|[]|{}|"#,
    r#"a string that is longer than thirty-one bytes"#,
);

pub struct Generator(pub Rng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.0.usize(..chances) == 0
    }

    fn some(&mut self, most: usize, item: impl Fn(&mut Self) -> String) -> Vec<String> {
        (0..self.0.usize(1..=most)).map(|_| item(self)).collect()
    }

    pub fn target(&mut self, processor: &'static Processor) -> Target {
        let features =
            [&["", "+xnack", "-xnack"][..], &["", "+sramecc", "-sramecc"], &["", "+cumode"], &["", "+tgsplit"]];
        let wave = if processor.version[..2] == [12, 5] { "" } else { self.pick(&["", "+wavefrontsize64"]) };
        Target::new(processor).with_features(&features.map(|choices| self.pick(choices)).join(",")).with_features(wave)
    }

    /// Values at the edges of fields, and beyond. Many of the blocks are wrong.
    pub fn settings(&mut self, target: Target) -> Settings {
        use Directive::*;
        let available: Vec<_> = Settings::new(target).iter().map(|(directive, _)| directive).collect();
        let mut settings = Settings::new(target);
        for &directive in Directive::ALL {
            let chances = match directive {
                _ if !available.contains(&directive) => 200,
                NextFreeVgpr | NextFreeSgpr | AccumOffset => 1,
                UserSgprCount | ReserveXnackMask | SharedVgprCount => 10,
                _ => 3,
            };
            let values: &[u32] = match directive {
                NextFreeVgpr => &[0, 1, 4, 5, 8, 9, 16, 17, 63, 64, 65, 128, 129, 255, 256, 257, 512, 513],
                NextFreeSgpr => &[0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 26, 27, 80, 90, 91, 96, 97, 100, 102, 103],
                AccumOffset => &[4, 4, 4, 4, 8, 8, 64, 256, 6],
                GroupSegmentFixedSize | PrivateSegmentFixedSize | KernargSize => &[0, 8, 260, 65536, u32::MAX],
                UserSgprCount => &[0, 2, 15, 16, 31, 32, 63],
                UserSgprKernargPreloadLength | SharedVgprCount => &[0, 1, 2, 15, 16],
                UserSgprKernargPreloadOffset => &[0, 1, 511],
                InstPrefSize => &[0, 1, 63, 64, 255],
                // llvm-mc spills a larger count into the next field.
                NamedBarrierCount => &[0, 1, 7],
                FloatRoundMode32
                | FloatRoundMode16And64
                | FloatDenormMode32
                | FloatDenormMode16And64
                | SystemVgprWorkitemId => &[0, 1, 2, 3],
                _ if self.one_in(100) => &[2, 4],
                _ => &[0, 1],
            };
            if self.one_in(chances) {
                settings.set(directive, self.pick(values));
            }
        }
        settings
    }

    /// It never divides by 0 or -1, on which llvm-mc may crash. `symbols` must have values.
    pub fn expression(&mut self, depth: usize, symbols: &[&str]) -> String {
        const NUMBERS: &[&str] = &[
            "0",
            "1",
            "2",
            "3",
            "7",
            "63",
            "64",
            "-1",
            "~2",
            "!3",
            "010",
            "0x1F",
            "0b101",
            "5UL",
            "'a'",
            "'\\n'",
            "0xffffffff",
            "0x8000000000000000",
        ];
        const OPERATORS: &[&str] =
            &["+", "-", "*", "<<", ">>", "&", "|", "^", "!", "&&", "||", "==", "!=", "<>", "<", "<=", ">", ">="];
        let operand = |generator: &mut Self| generator.expression(depth - 1, symbols);
        match if depth == 0 { self.0.usize(..2) } else { self.0.usize(..12) } {
            0 => self.pick(NUMBERS).into(),
            1 => self.pick(symbols).into(),
            2 => format!("{}({})", self.pick(&["-", "~", "!", "+", "-~"]), operand(self)),
            3 => format!("({})", operand(self)),
            4 => format!("[{}]", operand(self)),
            5 => format!("{} {} {}", operand(self), self.pick(&["/", "%"]), self.pick(&["3", "-7", "64"])),
            6 => format!("{}({})", self.pick(&["max", "or"]), self.some(3, operand).join(", ")),
            7 => format!("alignto({}, {})", operand(self), self.pick(&["1", "3", "16"])),
            _ => format!("{} {} {}", operand(self), self.pick(OPERATORS), operand(self)),
        }
    }

    /// Macros, loops and conditions that fold numbers into `hash`, so that it tells which lines ran, with what and in which order.
    pub fn program(&mut self) -> String {
        let mut text = "hash = 1\n".to_owned();
        for index in 0..4 {
            let parameters = self.pick(&["a, b=5", "a:req b=1+2", "a=7, b=(2 * 3)"]);
            text += &format!(
                ".macro m{index} {parameters}\n{}.endm\n",
                self.statements(2, index, &["\\a", "\\b", "\\@", "\\+", "\\a\\()+1"])
            );
        }
        text + &self.statements(2, 4, &["hash % 5", "9"]) + "m3 4\n"
    }

    fn statements(&mut self, depth: usize, macros: usize, values: &[&str]) -> String {
        self.some(3, |generator| generator.statement(depth, macros, values)).concat()
    }

    fn statement(&mut self, depth: usize, macros: usize, values: &[&str]) -> String {
        let (one, other) = (self.pick(values), self.pick(values));
        let body =
            |generator: &mut Self, more: &[&str]| generator.statements(depth - 1, macros, &[values, more].concat());
        match self.0.usize(..if depth == 0 { 3 } else { 10 }) {
            1 | 2 if macros > 0 => {
                let forms = [
                    format!("({one})"),
                    format!("({one}), ({other})"),
                    format!("({one}) 3"),
                    format!("2 -1 ({other})"),
                    format!("b=({one}), a=4"),
                    "1 + 2,".into(),
                ];
                format!("m{} {}\n", self.0.usize(..macros), self.0.choice(forms).unwrap())
            }
            3 => format!(".rept {}\n{}.endr\n", self.0.usize(..3), body(self, &["\\+"])),
            4 => format!(".irp x{depth}, 4, 1+2 6\n{}.endr\n", body(self, &[&format!("\\x{depth}")])),
            5 => format!(".irpc c{depth}, 27\n{}.endr\n", body(self, &[&format!("\\c{depth}")])),
            6 => {
                let test = self.pick(&[".if", ".ifeq", ".ifne", ".iflt", ".ifle", ".ifgt", ".ifge"]);
                let [first, second, third] = [(); 3].map(|()| body(self, &[]));
                format!("{test} hash % 3 - 1\n{first}.elseif {one} & 1\n{second}.else\n{third}.endif\n")
            }
            7 => format!("{} {one}, {other}\n{}.endif\n", self.pick(&[".ifc", ".ifnc"]), body(self, &[])),
            8 if macros < 4 => ".if hash & 1\n.exitm\n.endif\n".into(),
            _ => format!("hash = (hash * 31 + ({})) & 0xffffff\n", self.expression(1, values)),
        }
    }

    /// The lines of a YAML map, with keys that no schema knows.
    pub fn yaml_map(&mut self, depth: usize, indent: usize) -> String {
        let mut keys = ["a", "b", ".c", "Z", "two words", "\"quoted\"", "7", "-7", "300", "true", "1.5", "é"];
        self.0.shuffle(&mut keys);
        let keys = &keys[..self.0.usize(1..5)];
        keys.iter().map(|key| format!("{:indent$}{key}:{}", "", self.yaml_value(depth, indent))).collect()
    }

    fn yaml_value(&mut self, depth: usize, indent: usize) -> String {
        let end = self.pick(&[
            "\n",
            "\n",
            "\n\n",
            " # note\n",
            " ; note\n",
            " // note\n",
            "\n   /* note */\n",
            "\n# note\n",
            "\r\n",
        ]);
        let deeper = indent + self.0.usize(1..5);
        match self.0.usize(..if depth == 0 { 2 } else { 6 }) {
            0 | 1 => format!(" {}{end}", self.yaml_flow(depth)),
            2 => format!("{end}{}", self.yaml_map(depth - 1, deeper)),
            3 => format!(" {}\n{:deeper$}12\n", self.pick(&["|", "|-", ">", ">-"]), ""),
            _ => {
                let indent = self.pick(&[indent, deeper]);
                let item = |generator: &mut Self| match generator.0.bool() {
                    true => format!("{:indent$}- {}\n", "", generator.yaml_flow(depth - 1)),
                    false => format!("{:indent$}- {}", "", generator.yaml_map(depth - 1, indent + 2).trim_start()),
                };
                format!("{end}{}", self.some(3, item).concat())
            }
        }
    }

    fn yaml_flow(&mut self, depth: usize) -> String {
        match self.0.usize(..if depth == 0 { 1 } else { 4 }) {
            2 => format!("[{}]", self.some(4, |generator| generator.yaml_flow(depth - 1)).join(", ")),
            3 => format!("{{ z: {}, a: {} }}", self.yaml_flow(depth - 1), self.yaml_flow(depth - 1)),
            _ => self.pick(&SCALARS.split('|').collect::<Vec<_>>()).into(),
        }
    }

    /// A whole block that llvm-mc's verifier passes.
    pub fn metadata(&mut self) -> String {
        crate::metadata_block(&format!("---\namdhsa.version: [1, 2]\namdhsa.kernels: []\n{}...", self.yaml_map(3, 0)))
    }
}

/// The block that has just the settings that were written.
pub fn block(name: &str, settings: &Settings) -> String {
    let lines = Directive::ALL
        .iter()
        .filter_map(|&directive| Some(format!("  {directive} {}\n", settings.written(directive)?)));
    format!(".amdhsa_kernel {name}\n{}.end_amdhsa_kernel\n", lines.collect::<String>())
}
