//! Changing a code object.

use std::path::Path;

use super::{Built, Findings};
use crate::diagnostic::{Severity, for_library};
use crate::module::Module;
use crate::object::{self, Change, ChangeError, Detail, ObjectError, Patch, View};
use crate::options::Options;
use crate::spec::target::Os;
use crate::{binary, selection};

/// Why a code object cannot be patched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatchError {
    /// It cannot be read, or has no room for its new note.
    #[error(transparent)]
    Object(#[from] ObjectError),
    /// It has no kernel of this name.
    #[error("{message}")]
    #[non_exhaustive]
    UnknownKernel {
        /// The name.
        name: String,
        /// The error in words, with the names that are near.
        message: String,
    },
    /// A value does not fit, a count is below what the code uses, or the file is not one code object.
    #[error(transparent)]
    Change(#[from] ChangeError),
    /// A lint finds an error that was not there before, such as that a register which the code reads has moved.
    #[error(transparent)]
    Findings(#[from] Findings),
}

/// Changes one kernel of a code object, in its descriptor and its metadata together. [`patch_with`] also gives the
/// warnings.
///
/// `kernel` is the name of its symbol, or the `.name` in its metadata. In a PAL object, it is a stage such as
/// `cs`, an entry point or a function.
///
/// ```no_run
/// use amdhsa::{Change, Directive};
///
/// let changes = [Change::directive(Directive::GroupSegmentFixedSize, 8192), ".max_flat_workgroup_size=256".parse()?];
/// let patched = amdhsa::patch(&std::fs::read("gemm.hsaco")?, "gemm", &changes)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn patch(code_object: &[u8], kernel: &str, changes: &[Change]) -> Result<Vec<u8>, PatchError> {
    Ok(patch_with(code_object, Some(kernel), changes, &Options::default())?.hsaco)
}

/// [`patch`] for one kernel or for all, with the lint levels of `options`. The warnings are those that it brought in.
pub fn patch_with(
    code_object: &[u8],
    kernel: Option<&str>,
    changes: &[Change],
    options: &Options,
) -> Result<Built, PatchError> {
    Patch::admit(code_object)?;
    let module = object::read(View::new(&code_object), options, Detail::Full)?;
    let picked = kernel.map(|name| pick(&module, name)).transpose()?.unwrap_or_default();
    let hsaco = match module.target.os {
        Os::Pal => object::with_pal(code_object, &module, &object::changed_pal(&module, changes, &picked)?)?,
        Os::Hsa => {
            let kernels = module.kernels.iter().enumerate();
            let chosen: Vec<_> = kernels.filter(|(_, it)| picked.is_empty() || picked.contains(&it.name)).collect();
            if chosen.is_empty() {
                return Err(ChangeError("there is no kernel descriptor to patch".into()).into());
            }
            let mut patch = Patch::new(code_object, &module);
            chosen.into_iter().try_for_each(|(index, _)| patch.set(index, changes))?;
            patch.finish()?
        }
    };
    let mut review = binary::review(Path::new("<patched>"), code_object, &hsaco, options);
    review.diagnostics.retain(|finding| finding.severity > Severity::Note);
    Ok(Built { hsaco, findings: Findings::of([&review]).into_result()? })
}

fn pick(module: &Module, name: &str) -> Result<Vec<String>, PatchError> {
    let picked = selection::picked(module, &[name.to_owned()]);
    if picked.is_empty() {
        let names = selection::names(module);
        let message = for_library(&selection::no_such_kernel(name, names.iter().map(|(name, _)| &**name)));
        return Err(PatchError::UnknownKernel { name: name.to_owned(), message });
    }
    Ok(picked)
}
