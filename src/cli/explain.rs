//! `amdhsa explain`

use clap::Args;

use super::{Failure, Outcome, Verdict, outputs};
use crate::diagnostic::{nearest, quoted};
use crate::explain::{self, Topic};
use crate::spec::directive::PREFIX;
use crate::spec::target::Target;

#[derive(Args)]
pub struct Arguments {
    /// A rule, directive, instruction, metadata key, processor, or PAL register with or without =VALUE [default: list them all]
    name: Option<String>,
    /// Give a directive's range and default, an instruction's forms or a PAL register's fields, for this processor
    #[arg(long, value_name = "NAME")]
    mcpu: Option<Target>,
}

pub fn run(Arguments { name, mcpu }: &Arguments) -> Outcome {
    let Some(name) = name else { return outputs::print(explain::index().as_bytes()).map(|()| Verdict::Done) };
    let texts: Vec<String> =
        Topic::named(name).map(|topic| format!("# {}\n\n{}\n", topic.name(), topic.markdown(mcpu.as_ref()))).collect();
    if texts.is_empty() {
        if let Some((register, value)) = name.split_once(['=', ':'])
            && explain::pal::register_and_value(register).is_some()
        {
            return Err(Failure(format!(
                "a register's value must be an unsigned 32-bit integer, not {}",
                quoted(value.trim())
            )));
        }
        let names: Vec<&str> = Topic::all().map(Topic::name).chain(crate::isa::mnemonics()).collect();
        let near =
            ["", ".", PREFIX].iter().find_map(|prefix| nearest(&format!("{prefix}{name}"), names.iter().copied()));
        let remedy = near.map_or("`amdhsa explain` lists them".to_owned(), |near| format!("did you mean `{near}`?"));
        return Err(Failure(format!(
            "{} is no rule, directive, instruction, metadata key or processor; {remedy}",
            quoted(name)
        )));
    }
    outputs::print(texts.join("\n").as_bytes()).map(|()| Verdict::Done)
}
