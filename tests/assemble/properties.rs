//! What holds for any descriptor and any metadata.

use amdhsa::{Descriptor, Directive, MetadataMode, Processor, Settings};

use crate::generate::{Generator, block};
use crate::{analyze, metadata_block, target_line};

/// Right settings for every processor.
fn valid_settings() -> Vec<(Settings, Descriptor)> {
    let mut generator = Generator::new(2);
    let drawn = Processor::all().iter().cycle().take(100 * Processor::all().len()).map(|processor| {
        let target = generator.target(processor);
        generator.settings(target)
    });
    let valid: Vec<_> =
        drawn.filter_map(|settings| settings.pack().ok().map(|descriptor| (settings, descriptor))).collect();
    assert!(
        Processor::all()
            .iter()
            .all(|processor| valid.iter().any(|(settings, _)| settings.target().processor == processor))
    );
    valid
}

#[test]
fn unpacked_settings_pack_to_the_same_bytes() {
    for (settings, descriptor) in valid_settings() {
        let unpacked = descriptor.unpack(*settings.target());
        assert_eq!(
            unpacked.pack(),
            Ok(descriptor),
            "{}\n{}{}",
            settings.target(),
            block("k", &settings),
            block("unpacked", &unpacked)
        );
    }
}

#[test]
fn unpacking_keeps_every_value_but_the_register_counts() {
    use Directive::*;
    for (settings, descriptor) in valid_settings() {
        let unpacked = descriptor.unpack(*settings.target());
        for (directive, value) in settings.iter() {
            match directive {
                NextFreeVgpr => assert!((value..=value + 16).contains(&unpacked.get(directive))),
                NextFreeSgpr | ReserveVcc | ReserveFlatScratch => {}
                _ => assert_eq!(unpacked.get(directive), value, "{directive} on {}", settings.target()),
            }
        }
    }
}

#[test]
fn any_bytes_unpack_to_settings_that_are_refused_or_stable() {
    let mut generator = Generator::new(3);
    for processor in Processor::all().iter().cycle().take(5000) {
        let target = generator.target(processor);
        // Few bits are set, or hardly any of the descriptors would be right.
        let bytes = std::array::from_fn(|_| generator.0.u8(..) & generator.0.u8(..) & generator.0.u8(..));
        if let Ok(packed) = Descriptor::from(bytes).unpack(target).pack() {
            assert_eq!(packed.unpack(target).pack(), Ok(packed));
        }
    }
}

#[test]
fn the_entry_offset_touches_only_its_own_bytes() {
    let moved = Descriptor::from([0xaa; 64]).with_entry_offset(-256);
    assert_eq!(moved.entry_offset(), -256);
    assert_eq!(moved.bytes()[..], [&[0xaa; 16][..], &(-256i64).to_le_bytes(), &[0xaa; 40]].concat());
}

#[test]
fn printed_yaml_reads_back_to_the_same_note() {
    let read = |block: &str| {
        let analysis = analyze(&(target_line("gfx1100") + block), MetadataMode::AsWritten);
        assert!(!analysis.has_errors(), "{block}\n{:?}", analysis.diagnostics);
        analysis.module.unwrap()
    };
    let mut generator = Generator::new(4);
    for _ in 0..500 {
        let block = generator.metadata();
        let module = read(&block);
        let again = read(&metadata_block(&module.metadata_yaml()));
        assert!(again.note() == module.note(), "{block}\n{}", module.metadata_yaml());
    }
}

#[test]
fn damaged_source_never_panics() {
    let mut generator = Generator::new(5);
    let mut options = amdhsa::Options::default();
    options.limits.expansion_mib = 1;
    for _ in 0..1500 {
        let source = [
            target_line("gfx1100"),
            generator.program(),
            crate::kernel("k", ".amdhsa_kernarg_size hash"),
            generator.metadata(),
        ];
        let mut source = source.concat().into_bytes();
        for _ in 0..3 {
            // The metadata is the end of the source, and has the most ways to go wrong.
            let from = generator.pick(&[0, source.len().saturating_sub(300)]);
            let at = generator.0.usize(from..source.len());
            let damage = generator
                .pick(&["", "\n", "\t", "\"", "'", "/*", "/* */", "\\", ",,", "[", "}", ":", "#", "é", "\r", "\0"]);
            source.splice(at..source.len().min(at + generator.0.usize(..3)), damage.bytes());
        }
        let analysis = amdhsa::analyze("damaged.s", source, &options, &amdhsa::Memory::default());
        for finding in &analysis.diagnostics {
            let place = analysis.sources.locate(finding.span);
            assert!(place.range().end <= place.file.bytes().len(), "{finding:?}");
        }
    }
}
