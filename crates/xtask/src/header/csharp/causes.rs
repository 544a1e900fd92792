//! The status codes as a C# enumeration.

use super::pascal_case;
use crate::header::declarations::Declaration;

/// `Cause`, with a member for each way in which a call can fail.
pub fn enumeration(declarations: &[Declaration]) -> String {
    let members: String = declarations.iter().filter_map(member).collect();
    format!(
        "
namespace Scattershot
{{
    /// <summary>Why a call failed. Later versions may add causes.</summary>
    public enum Cause
    {{
        /// <summary>The call succeeded.</summary>
        None = Native.NativeMethods.SCT_OK,
{members}    }}
}}
"
    )
}

fn member(Declaration { name, comment, .. }: &Declaration) -> Option<String> {
    let of_self_test = || name.strip_prefix("SCT_").filter(|rest| rest.starts_with("SELF_TEST_"));
    let member = pascal_case(name.strip_prefix("SCT_ERROR_").or_else(of_self_test)?);
    let lines: Vec<_> = comment.lines().map(|line| line.trim_start_matches("/// ")).collect();
    let summary = lines.join(" ").replace('&', "&amp;").replace('<', "&lt;");
    Some(format!(
        "
        /// <summary>{summary}</summary>
        {member} = Native.NativeMethods.{name},
"
    ))
}
