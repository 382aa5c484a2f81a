//! `amdhsa completions` and `amdhsa man`, which are made from the definitions of the arguments.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Failure, Outcome, Verdict, outputs};

const EXIT_STATUS: &str = ".SH \"EXIT STATUS\"
.TP\n0\nDone. There may be warnings.
.TP\n1\nThe input has errors, or diff found a difference.
.TP\n2\nWrong usage, or a file could not be read or written.
";

pub fn completions(shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "amdhsa", &mut script);
    outputs::print(&script).map(|()| Verdict::Done)
}

pub fn man_page() -> Outcome {
    let page = render_page().map_err(|error| Failure(error.to_string()))?;
    outputs::print(&page).map(|()| Verdict::Done)
}

/// One page with a section for each command, so that there is one file to install.
fn render_page() -> io::Result<Vec<u8>> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let (top, mut page) = (Man::new(cli.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    for command in cli.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut sections)?;
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let subsections =
            String::from_utf8_lossy(&sections).replace(".SH DESCRIPTION\n", "").replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"amdhsa {}\"\n{subsections}", command.get_name()).bytes());
    }
    page.extend(EXIT_STATUS.bytes());
    Ok(page)
}
