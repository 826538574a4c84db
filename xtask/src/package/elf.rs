//! Checks that a program can run in an image that holds nothing else.

use anyhow::{Context, Result, bail, ensure};
use object::LittleEndian;
use object::elf::{EM_AARCH64, EM_X86_64, FileHeader64, PT_INTERP};
use object::read::elf::{FileHeader, ProgramHeader};

/// The architecture, as images name it, of a program that needs no shared library.
pub fn static_architecture(program: &[u8]) -> Result<&'static str> {
    let header = FileHeader64::<LittleEndian>::parse(program).context("it is not a 64-bit Linux program")?;
    let endian = header.endian().context("it is for neither amd64 nor arm64")?;
    let segments = header.program_headers(endian, program).context("it is cut short")?;
    let names_a_loader = segments.iter().any(|segment| segment.p_type(endian) == PT_INTERP);
    ensure!(!names_a_loader, "it is linked dynamically, and the image has no libraries");
    match header.e_machine(endian) {
        EM_X86_64 => Ok("amd64"),
        EM_AARCH64 => Ok("arm64"),
        _ => bail!("it is for neither amd64 nor arm64"),
    }
}

#[cfg(test)]
mod tests {
    use object::elf::{EM_RISCV, PT_LOAD};

    use super::*;

    /// A file header, and the header of one segment.
    fn program(machine: u16, segment: u32) -> Vec<u8> {
        let mut bytes = b"\x7fELF\x02\x01\x01".to_vec();
        bytes.resize(120, 0);
        for (offset, value) in [(18, machine.into()), (32, 64), (54, 56), (56, 1), (64, segment)] {
            bytes[offset] = value as u8;
        }
        bytes
    }

    #[test]
    fn only_static_programs_of_a_known_architecture_are_packed() {
        let verdict = |bytes: &[u8]| static_architecture(bytes).map_err(|error| error.to_string());
        assert_eq!(verdict(&program(EM_X86_64, PT_LOAD)), Ok("amd64"));
        assert_eq!(verdict(&program(EM_AARCH64, PT_LOAD)), Ok("arm64"));
        for (bytes, reason) in [
            (&program(EM_X86_64, PT_INTERP)[..], "dynamically"),
            (&program(EM_RISCV, PT_LOAD), "neither"),
            (&program(EM_X86_64, PT_LOAD)[..100], "cut short"),
            (b"#!/bin/sh", "not a 64-bit"),
        ] {
            assert!(verdict(bytes).unwrap_err().contains(reason), "{reason}");
        }
    }
}
