//! Confinement on Windows: a process of low integrity may write only in folders that are labelled low.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::fs::OpenOptions;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::{io, ptr};

use windows_sys::Win32::Security::Authorization::{SE_FILE_OBJECT, SetSecurityInfo};
use windows_sys::Win32::Security::*;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, READ_CONTROL, WRITE_OWNER,
};
use windows_sys::Win32::System::SystemServices::*;
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::Cell;
use crate::programs::family::done;

/// Reading is not restricted, so nothing is listed.
pub const PREFIXES: &str = "";
pub const SHARED: &str = "";
pub const LOW: i32 = SECURITY_MANDATORY_LOW_RID;
pub const MEDIUM: i32 = SECURITY_MANDATORY_MEDIUM_RID;

pub fn wrapper(_: &Cell) -> Vec<OsString> {
    Vec::new()
}

fn identifier(level: i32) -> SID {
    SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [level.cast_unsigned()],
    }
}

/// Sets the least integrity that writing in a folder, and in all below it, takes.
pub fn label(folder: &Path, level: i32) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.access_mode(READ_CONTROL | WRITE_OWNER).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    let folder = options.open(folder)?;
    let (mut level, mut space) = (identifier(level), [0_u32; 16]);
    let (size, list) = (size_of_val(&space) as u32, space.as_mut_ptr().cast::<ACL>());
    let (inherited, rule) =
        (OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE, SYSTEM_MANDATORY_LABEL_NO_WRITE_UP);
    let none = ptr::null_mut();
    // SAFETY: `space` is aligned for a list and has room for one label. It, `level` and the folder's
    // handle outlive the calls.
    let error = unsafe {
        done(InitializeAcl(list, size, ACL_REVISION))?;
        done(AddMandatoryAce(list, ACL_REVISION, inherited, rule, (&raw mut level).cast()))?;
        SetSecurityInfo(
            folder.as_raw_handle(),
            SE_FILE_OBJECT,
            LABEL_SECURITY_INFORMATION,
            none,
            none,
            ptr::null(),
            list,
        )
    };
    if error == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(error.cast_signed())) }
}

impl Cell<'_> {
    /// Lowers the token of a process that has not yet run. It can never be raised again.
    pub fn enclose(&self, suspended: &Child) -> io::Result<()> {
        let (mut token, mut level) = (ptr::null_mut(), identifier(LOW));
        let (sid, attributes) = ((&raw mut level).cast(), SE_GROUP_INTEGRITY.cast_unsigned());
        let label = TOKEN_MANDATORY_LABEL {
            Label: SID_AND_ATTRIBUTES { Sid: sid, Attributes: attributes },
        };
        let size = (size_of_val(&label) + size_of::<SID>()) as u32;
        // SAFETY: The process's handle is open, the token's is new, and `level` outlives the calls.
        unsafe {
            done(OpenProcessToken(suspended.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
            let token = OwnedHandle::from_raw_handle(token);
            done(SetTokenInformation(
                token.as_raw_handle(),
                TokenIntegrityLevel,
                (&raw const label).cast(),
                size,
            ))
        }
    }
}
