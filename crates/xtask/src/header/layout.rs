//! Where each struct's fields lie, and compile-time checks of its size and alignment.
//!
//! The numbers come from the `repr(C)` rules that the library was built by, so the checks catch a
//! C compiler that was told otherwise, such as by a stray `#pragma pack`.

use anyhow::{Context, Result, bail};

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

struct Layout {
    size: usize,
    alignment: usize,
}

struct StructLayout {
    whole: Layout,
    /// Each field's type, name and any array lengths, with its offset.
    fields: Vec<(String, usize)>,
}

/// A struct's layout on 64-bit targets, on 32-bit ones, and on i386.
fn of_struct(item: &Declaration, declarations: &[Declaration]) -> Result<[StructLayout; 3]> {
    let [wide, narrow, i386] = [ABI_64, ABI_32, ABI_I386].map(|abi| {
        let layout = Compiler { abi, declarations }.lay_out(item);
        layout.with_context(|| format!("cannot lay out `{}`", item.name))
    });
    Ok([wide?, narrow?, i386?])
}

/// Each field's type, name and any array lengths.
pub fn fields(item: &Declaration, declarations: &[Declaration]) -> Result<Vec<String>> {
    let [layout, ..] = of_struct(item, declarations)?;
    Ok(layout.fields.into_iter().map(|(code, _)| code).collect())
}

/// The value of a number, or of the constant that it names.
pub fn number(text: &str, declarations: &[Declaration]) -> Result<usize> {
    Compiler { abi: ABI_64, declarations }.number(text)
}

/// A line of C for each struct.
pub fn checks(declarations: &[Declaration]) -> Result<String> {
    let check = |item: &Declaration| {
        let layouts = of_struct(item, declarations)?.map(|layout| layout.whole);
        let by_abi = |bytes: fn(&Layout) -> usize| match layouts.each_ref().map(bytes) {
            [wide, narrow, i386] if wide == narrow && wide == i386 => wide.to_string(),
            [wide, narrow, i386] => format!("SCT_BY_ABI({wide}, {narrow}, {i386})"),
        };
        let (size, alignment) = (by_abi(|it| it.size), by_abi(|it| it.alignment));
        Ok(format!("SCT_CHECK_LAYOUT({}, {size}, {alignment});\n", item.name))
    };
    structs(declarations).into_iter().map(check).collect()
}

/// Each size and offset in bytes, on 64-bit targets and on 32-bit ones.
pub fn listing(declarations: &[Declaration]) -> Result<String> {
    let mut text = String::new();
    for item @ Declaration { name, .. } in structs(declarations) {
        let [wide, narrow, _] = of_struct(item, declarations)?;
        text += &format!("struct {name} has size {}/{}\n", wide.whole.size, narrow.whole.size);
        for ((code, wide), (_, narrow)) in wide.fields.iter().zip(&narrow.fields) {
            text += &format!("struct {name} holds {code} at {wide}/{narrow}\n");
        }
    }
    Ok(text)
}

fn structs(declarations: &[Declaration]) -> Vec<&Declaration> {
    let mut structs: Vec<_> = declarations.iter().filter(|item| item.is_struct()).collect();
    structs.sort_by_key(|item| &item.name);
    structs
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
        if item.is_struct() {
            return Ok(self.lay_out(item)?.whole);
        }
        self.layout_of_field(item.on_one_line().trim_start_matches("typedef"))
    }

    fn lay_out(&self, item: &Declaration) -> Result<StructLayout> {
        let code = item.on_one_line();
        let Some((body, _)) = code.split_once('{').and_then(|(_, rest)| rest.split_once("; }"))
        else {
            bail!("C cannot see its fields: it needs #[repr(C)]");
        };
        let (mut end, mut alignment, mut fields) = (0_usize, 1, Vec::new());
        for code in body.split(';') {
            let field = self.layout_of_field(code)?;
            let offset = end.next_multiple_of(field.alignment);
            end = offset + field.size;
            alignment = alignment.max(field.alignment);
            fields.push((code.trim().to_owned(), offset));
        }
        Ok(StructLayout {
            whole: Layout { size: end.next_multiple_of(alignment), alignment },
            fields,
        })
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
