//! The fenced blocks of the project's Markdown.

pub struct Block {
    pub heading: String,
    pub language: String,
    /// Where the reader is to save it, if the prose before it ends in "`NAME`:".
    pub file: Option<String>,
    pub text: String,
}

pub fn blocks(path: &str) -> Vec<Block> {
    let markdown = std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let (parts, mut heading): (Vec<_>, _) = (markdown.split("\n```").collect(), "");
    let blocks = parts.as_chunks().0.iter().map(|[prose, fenced]| {
        heading = prose.lines().rev().find_map(|line| line.strip_prefix("## ")).unwrap_or(heading);
        let (language, text) = fenced.split_once('\n').unwrap();
        let file = prose.trim_end().strip_suffix("`:").and_then(|prose| prose.rsplit('`').next());
        Block {
            heading: heading.into(),
            language: language.into(),
            file: file.map(Into::into),
            text: format!("{text}\n"),
        }
    });
    blocks.collect()
}

#[track_caller]
pub fn section(path: &str, heading: &str) -> Vec<Block> {
    let found: Vec<_> = blocks(path).into_iter().filter(|block| block.heading == heading).collect();
    assert!(!found.is_empty(), "{path} has no block under {heading:?}");
    found
}

pub fn tutorial_kernel() -> String {
    section("docs/tutorial.md", "Write a kernel").remove(0).text
}
