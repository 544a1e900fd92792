//! Compile-time checks of every struct's size and alignment.
//!
//! The numbers come from the `repr(C)` rules that the library was built by, so the checks catch a
//! C compiler that was told otherwise, such as by a stray `#pragma pack`.

use anyhow::{Context, Result, bail, ensure};

use super::declarations::{Declaration, identifiers};

/// The ways in which targets differ, in bytes.
#[derive(Clone, Copy)]
struct Abi {
    pointer: usize,
    largest_alignment: usize,
}

const ABI_64: Abi = Abi { pointer: 8, largest_alignment: 8 };
const ABI_32: Abi = Abi { pointer: 4, largest_alignment: 8 };
const ABI_I386: Abi = Abi { pointer: 4, largest_alignment: 4 };

#[derive(Clone, Copy, PartialEq)]
struct Layout {
    size: usize,
    alignment: usize,
}

/// A line of C for each struct.
pub fn checks(declarations: &[Declaration]) -> Result<String> {
    let mut structs: Vec<_> = declarations.iter().filter(|item| item.is_struct()).collect();
    structs.sort_by_key(|item| &item.name);
    let check = |item: &&Declaration| {
        check(&item.name, declarations).with_context(|| format!("cannot lay out `{}`", item.name))
    };
    structs.iter().map(check).collect()
}

fn check(name: &str, declarations: &[Declaration]) -> Result<String> {
    let [wide, narrow, i386] =
        [ABI_64, ABI_32, ABI_I386].map(|abi| Compiler { abi, declarations }.layout_of(name));
    let (wide, narrow) = (wide?, narrow?);
    ensure!(
        narrow.size == i386?.size,
        "its padding depends on the target: fill the gaps with fields"
    );

    let spelled = |Layout { size, alignment }| match alignment {
        8 => (size, "SCT_ALIGNMENT_64".to_owned()),
        _ => (size, alignment.to_string()),
    };
    let ((size, alignment), (size_32, alignment_32)) = (spelled(wide), spelled(narrow));
    Ok(if wide == narrow {
        format!("SCT_CHECK_LAYOUT({name}, {size}, {alignment});\n")
    } else {
        let by_pointer = "sizeof(void *) == 8 ?";
        format!(
            "SCT_CHECK_LAYOUT({name}, {by_pointer} {size} : {size_32},\n                 \
             {by_pointer} {alignment} : {alignment_32});\n"
        )
    })
}

struct Compiler<'a> {
    abi: Abi,
    declarations: &'a [Declaration],
}

impl Compiler<'_> {
    fn layout_of(&self, type_name: &str) -> Result<Layout> {
        let size = match type_name {
            "char" | "int8_t" | "uint8_t" => 1,
            "int16_t" | "uint16_t" => 2,
            "int32_t" | "uint32_t" | "float" => 4,
            "int64_t" | "uint64_t" | "double" => 8,
            "size_t" | "ptrdiff_t" => self.abi.pointer,
            _ => return self.layout_of_typedef(self.find(type_name)?),
        };
        Ok(Layout { size, alignment: size.min(self.abi.largest_alignment) })
    }

    fn layout_of_typedef(&self, item: &Declaration) -> Result<Layout> {
        let code = item.on_one_line();
        if !item.is_struct() {
            return self.layout_of_field(code.trim_start_matches("typedef"));
        }
        let Some((fields, _)) = code.split_once('{').and_then(|(_, rest)| rest.split_once("; }"))
        else {
            bail!("C cannot see its fields: it needs #[repr(C)]");
        };
        let (mut end, mut alignment) = (0_usize, 1);
        for field in fields.split(';') {
            let field = self.layout_of_field(field)?;
            end = end.next_multiple_of(field.alignment) + field.size;
            alignment = alignment.max(field.alignment);
        }
        Ok(Layout { size: end.next_multiple_of(alignment), alignment })
    }

    /// `field` is a type, a name and any array lengths.
    fn layout_of_field(&self, field: &str) -> Result<Layout> {
        let mut parts = field.split('[');
        let element = parts.next().unwrap_or_default();
        let type_name =
            if element.contains('*') { Some("size_t") } else { identifiers(element).next() };
        let mut layout = self.layout_of(type_name.context("a field has no type")?)?;
        for length in parts {
            layout.size *= self.number(length.trim_end_matches([']', ';']))?;
        }
        Ok(layout)
    }

    fn number(&self, text: &str) -> Result<usize> {
        text.parse().or_else(|_| {
            self.number(self.find(text)?.code.splitn(3, ' ').last().unwrap_or_default())
        })
    }

    fn find(&self, name: &str) -> Result<&Declaration> {
        let found = self.declarations.iter().find(|item| item.name == name);
        found.with_context(|| format!("`{name}` is not a plain number, or a type of fixed size"))
    }
}
