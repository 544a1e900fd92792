//! Weapons from shipped games as files, against plain references and against the games' figures.

mod conditions;
mod counter_strike;
mod figures;
mod patterns;
mod player;
mod recipes;
mod references;
mod rules;
mod stance_changes;
