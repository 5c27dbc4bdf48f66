// How releases before JDK 25 word the late refusals. flags/releases/wordings.hpp explains the form.
#pragma once

#include "flags/releases/version.hpp"
#include "flags/releases/wordings.hpp"

namespace minispot::wording {

// clang-format off
inline constexpr Wording<Name> agent_failed{{
  {IN_UPDATES(before("21")),
   "agent library failed to init: {}"},
}};
inline constexpr Wording<Size> no_room_for_class_space{{
  {IN_UPDATES(before("16")),
   "Could not allocate metaspace: {} bytes"},
}};
inline constexpr Wording<Name> invalid_archive{{
  {IN_UPDATES(before("12")),
   "An error has occurred while processing the shared archive file.\nSpecified shared archive not found."},
  {IN_UPDATES(before("18")),
   "An error has occurred while processing the shared archive file.\nSpecified shared archive not found ({})."},
  {IN_UPDATES(before("21")),
   "Specified shared archive not found ({})"},
  {IN_UPDATES(before("25")),
   "Class data sharing is inconsistent with other specified options."},
}};
inline constexpr Wording<Name> unrecoverable_archive{{
  {IN_UPDATES(before("25")),
   "Unable to use shared archive."},
}};
inline constexpr Wording<> unusable_archive{{
  {IN_UPDATES(before("21")),
   "Unable to use shared archive."},
}};
inline constexpr Wording<> record_needs_file{{
  {IN_UPDATES(before("25")),
   "-XX:AOTMode=record cannot be used without setting AOTConfiguration"},
}};
inline constexpr Wording<> create_needs_configuration{{
  {IN_UPDATES(before("25")),
   "-XX:AOTMode=create cannot be used without setting AOTConfiguration"},
}};
inline constexpr Wording<> create_needs_cache{{
  {IN_UPDATES(before("25")),
   "AOTCache must be specified when using -XX:AOTMode=create"},
}};
inline constexpr Wording<Name> configuration_needs_mode{{
  {IN_UPDATES(before("25")),
   "AOTConfiguration can only be used with -XX:AOTMode=record or -XX:AOTMode=create"},
}};
inline constexpr Wording<Name> no_base_archive{{
  {IN_UPDATES(before("18")),
   "DynamicDumpSharedSpaces is unsupported when base CDS archive is not loaded"},
}};
inline constexpr Wording<int> recorder_failed{{
  {IN_UPDATES(before("9")),
   "Failure when starting JFR on_vm_start"},
}};
inline constexpr Wording<Name> repeated_recorder_key{{
  {IN_UPDATES(before("21")),
   "Duplicates in diagnostic command arguments"},
}};
inline constexpr Wording<Name> no_recorder_settings{{
  {IN_UPDATES(before("20")),
   "Could not parse settings file '{}'"},
}};
inline constexpr Wording<> recorder_syntax{{
  {IN_UPDATES(before("17")),
   "Use -XX:StartFlightRecording="},
}};
inline constexpr Wording<Name> no_security_manager_class{{
  {IN_UPDATES(before("9")),
   "java.lang.InternalError: Could not create SecurityManager: {}"},
}};
// clang-format on

}  // namespace minispot::wording
