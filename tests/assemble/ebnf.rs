//! Reads the notation of `grammar/amdhsa.ebnf`.

use std::collections::BTreeMap;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while1};
use nom::character::complete::{multispace1, one_of};
use nom::combinator::{all_consuming, not, opt};
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Parser};

pub enum Pattern<'a> {
    Literal(&'a str),
    Class(Vec<char>),
    Rule(&'a str),
    Sequence(Vec<Self>),
    Choice(Vec<Self>),
    /// With `?`, `*` or `+`.
    Repeat(Box<Self>, char),
}

pub fn rules(text: &str) -> BTreeMap<&str, Pattern<'_>> {
    let rule = separated_pair(name, token("::="), choice);
    all_consuming(terminated(many1(rule), space)).parse(text).unwrap().1.into_iter().collect()
}

fn space(text: &str) -> IResult<&str, ()> {
    many0(alt((multispace1, delimited(tag("/*"), take_until("*/"), tag("*/"))))).map(drop).parse(text)
}

fn token(spelling: &'static str) -> impl Fn(&str) -> IResult<&str, &str> {
    move |text| preceded(space, tag(spelling)).parse(text)
}

fn name(text: &str) -> IResult<&str, &str> {
    preceded(space, take_while1(|letter: char| letter.is_ascii_alphanumeric() || letter == '_')).parse(text)
}

fn choice(text: &str) -> IResult<&str, Pattern<'_>> {
    separated_list1(token("|"), many1(item).map(Pattern::Sequence)).map(Pattern::Choice).parse(text)
}

fn item(text: &str) -> IResult<&str, Pattern<'_>> {
    let between = |open, close| delimited(token(open), take_until(close), tag(close));
    let atom = alt((
        alt((between("\"", "\""), between("'", "'"))).map(Pattern::Literal),
        between("[", "]").map(class),
        delimited(token("("), choice, token(")")),
        terminated(name, not(token("::="))).map(Pattern::Rule),
    ));
    let (rest, (atom, repeat)) = (atom, opt(one_of("?*+"))).parse(text)?;
    Ok((
        rest,
        match repeat {
            Some(repeat) => Pattern::Repeat(Box::new(atom), repeat),
            None => atom,
        },
    ))
}

/// A class that starts with `^` is taken from printable ASCII.
fn class(text: &str) -> Pattern<'_> {
    let listed: Vec<char> = text.trim_start_matches('^').replace("#xA", "\n").replace("#xD", "\r").chars().collect();
    let (mut members, mut rest) = (Vec::new(), &listed[..]);
    while let Some(&first) = rest.first() {
        let (last, length) = if let [_, '-', last, ..] = *rest { (last, 3) } else { (first, 1) };
        members.extend(first..=last);
        rest = &rest[length..];
    }
    Pattern::Class(if text.starts_with('^') {
        (' '..='~').filter(|letter| !members.contains(letter)).collect()
    } else {
        members
    })
}
