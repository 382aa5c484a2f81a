use crate::document::{section, tutorial_kernel};
use crate::user::User;

const RECIPES: &str = "docs/recipes.md";

/// The recipe must notice a change to an included file, do nothing when there is none, and stop at an error.
fn builds(heading: &str, environment: &str) {
    let mut user = User::new();
    user.profile += &format!("\n{environment}");
    let kernel = tutorial_kernel().replace(".amdhsa_next_free_vgpr 2", ".amdhsa_next_free_vgpr VGPRS");
    user.directory.write("fill.s", format!(".include \"my sizes.inc\"\n{kernel}")).write("my sizes.inc", "VGPRS = 2\n");
    user.follows(section(RECIPES, heading));
    let build = section(RECIPES, heading).pop().unwrap().text;
    let modified = || user.directory.path("build/fill.hsaco").metadata().unwrap().modified().unwrap();
    let first = modified();
    user.types(&build).succeeds();
    assert_eq!(modified(), first);

    user.directory.write("my sizes.inc", "VGPRS = 40\n");
    user.types(&build).succeeds();
    let json = user.types("amdhsa inspect build/fill.hsaco --format json").succeeds().json();
    assert_eq!(json[0]["kernels"][0]["directives"][".amdhsa_next_free_vgpr"], 40);

    user.directory.write("my sizes.inc", "VGPRS = 400\n");
    assert_ne!(user.types(&build).status, Some(0));
}

#[test]
#[ignore = "needs make"]
fn make() {
    builds("make", "");
}

#[test]
#[ignore = "needs cmake, make and ninja"]
fn cmake() {
    builds("CMake", "export CMAKE_GENERATOR='Unix Makefiles'");
    builds("CMake", "export CMAKE_GENERATOR=Ninja");
}

fn with_workflow() -> User {
    let user = User::new();
    user.follows(section(RECIPES, "A lint step in CI"));
    user
}

#[test]
fn the_lint_step_fails_on_the_projects_own_warnings() {
    let user = with_workflow();
    let workflow = user.directory.text(".github/workflows/kernels.yml");
    let step = workflow.rsplit("run: ").next().unwrap();
    let faulty = tutorial_kernel().replace("v1,", "v2,");
    user.directory.write("fill.s", tutorial_kernel()).write("third_party/amdhsa/k.s", &faulty);
    user.types(step).succeeds();
    user.directory.write("fill.s", faulty);
    assert!(user.types(step).exits(1).text().starts_with("::error file=fill.s,line=13,"));
}

#[test]
#[ignore = "needs actionlint"]
fn the_workflow_is_valid() {
    with_workflow().types("actionlint .github/workflows/kernels.yml").succeeds();
}
