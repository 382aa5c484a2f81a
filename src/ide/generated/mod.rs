//! The files under `grammar/` that follow from the tables, and the test that keeps them current.

mod schema;
mod textmate;

const NOTICE: &str = "Generated from the tables in src/. Run `SNAPSHOTS=overwrite cargo test` to renew it.";

#[test]
fn grammar_and_schema_are_current() {
    for (name, content) in [("amdgcn.tmLanguage.json", textmate::grammar()), ("metadata.schema.json", schema::schema())]
    {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("grammar").join(name);
        let stored = snapbox::Data::try_read_from(&path, Some(snapbox::data::DataFormat::Text)).unwrap();
        snapbox::assert_data_eq!(format!("{content:#}\n"), stored.raw());
    }
}
