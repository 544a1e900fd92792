//! A weapon of whichever space its file is for.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use scattershot::weapon::{FileError, InputInfo, Lineage, Scatter, Weapon};
use scattershot::{Cause, Fan};

/// A game knows which space it wants. A tool takes both.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each name says it")]
pub enum AnyWeapon {
    In3d(Box<Weapon>),
    In2d(Box<Weapon<Fan>>),
}

/// The same code for each space.
#[macro_export]
macro_rules! either {
    ($any:expr, $weapon:ident => $code:expr) => {
        match $any {
            $crate::AnyWeapon::In3d($weapon) => $code,
            $crate::AnyWeapon::In2d($weapon) => $code,
        }
    };
}

#[allow(clippy::result_large_err, reason = "it is the library's own error")]
impl AnyWeapon {
    /// A file that names neither its dimensions nor its version is 3D, unless its values are 2D.
    pub(crate) fn load(lineage: &Lineage<'_>) -> Result<Self, FileError> {
        let stated = |key| lineage.get_number(key).ok();
        let in_2d = || load(lineage).map(Self::In2d);
        match (stated("dimensions"), stated("version")) {
            (Some(2.0), _) => in_2d(),
            (None, None) => match load(lineage) {
                Err(error) if error.cause() == Cause::WrongKind => in_2d(),
                in_3d => in_3d.map(Self::In3d),
            },
            _ => load(lineage).map(Self::In3d),
        }
    }

    pub(crate) fn layered(&self, layers: &[(&str, &[u8])]) -> Result<Self, FileError> {
        let layers = layers.iter().copied();
        Ok(match self {
            Self::In3d(weapon) => Self::In3d(weapon.layered(layers)?.into()),
            Self::In2d(weapon) => Self::In2d(weapon.layered(layers)?.into()),
        })
    }

    /// The hash that peers compare.
    pub fn hash(&self) -> u64 {
        either!(self, weapon => weapon.hash())
    }

    /// What the game can tell it, in the order of their names.
    pub fn inputs(&self) -> Vec<InputInfo<'_>> {
        either!(self, weapon => weapon.inputs().collect())
    }

    /// The names of its events.
    pub fn events(&self) -> Vec<String> {
        either!(self, weapon => weapon.events().map(|it| it.to_string_lossy().into()).collect())
    }

    /// Whether its file gives a rate of fire.
    pub fn has_rate(&self) -> bool {
        either!(self, weapon => weapon.settings().rate != 0.0)
    }
}

#[allow(clippy::result_large_err, reason = "it is the library's own error")]
fn load<S: Scatter>(lineage: &Lineage<'_>) -> Result<Box<Weapon<S>>, FileError> {
    Weapon::from_lineage(lineage).map(Box::new)
}
