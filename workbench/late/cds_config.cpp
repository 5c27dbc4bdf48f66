// Class-data sharing (CDS): java starts faster from an archive of classes that are already parsed.
//
// The JDK brings a base archive, and a program can add a dynamic one on top of it, which java writes as it
// exits. Since JDK 24 the same machinery also goes by the name of the ahead-of-time (AOT) cache, with
// options of its own. HotSpot checks all of these in cdsConfig.cpp.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/late/late_check.hpp"
#include "workbench/late/late_wordings.hpp"

namespace minispot {

namespace {

using Found = LateCheck::Found;

class CDSConfig {
 public:
  explicit CDSConfig(const LateCheck& check) : _check(check) {}

  void check() const {
    check_aot_values();
    check_aot_mode();
    check_dynamic_archive_options();
    check_archive_paths();
    check_module_options_allow_sharing();
    check_required_archive();
    check_base_archive_for_dynamic_one();
  }

 private:
  bool is_given(std::string_view flag) const {
    return flags.find(flag) != nullptr && flags.origin(flag) != Origin::DEFAULT;
  }
  std::string text_of(std::string_view flag) const {
    return is_given(flag) ? to_string(flags.value(flag)) : "";
  }
  bool has_share_option(std::string_view text) const { return _share && _share->text == text; }

  JavaOption option_for(std::string_view flag) const {
    const JavaOption* option = flags.last_option(flag);
    return option != nullptr ? *option : JavaOption{format("-XX:{}", flag)};
  }

  [[noreturn]] void refuse(std::string_view flag, const std::string& words) const {
    vm_exit_during_initialization(words, came_from(option_for(flag)));
  }

  [[noreturn]] void refuse_archive(const char* why, const std::string& cause) const {
    if (is_aot_cache_in_use()) vm_exit_during_initialization("Unable to use AOT cache.", cause);
    vm_exit_during_initialization(
        wording::unrecoverable_archive(release,
                                       "Unable to use shared archive. Unrecoverable archive "
                                       "loading error (run with -Xlog:aot,cds for details): {}",
                                       why),
        cause);
  }

  // ---- The AOT cache ----

  // A name for the cache to write asks for a training run, unless a mode says otherwise.
  std::string aot_mode() const {
    const std::string mode = is_given("AOTMode") ? text_of("AOTMode") : "auto";
    return mode == "auto" && is_given("AOTCacheOutput") ? "record" : mode;
  }

  // In JDK 24 the options of the cache are only other names for those of the archive.
  bool is_aot_cache_in_use() const {
    return release.aot_cache_is_no_shared_archive && (is_given("AOTCache") || is_given("AOTMode"));
  }

  void check_aot_values() const {
    const auto refuse_value = [&](const char* flag, const std::string& words) {
      fail_to_create_vm(format("{}\nImproperly specified VM option '{}={}'", words, flag, text_of(flag)),
                        came_from(option_for(flag)));
    };
    for (const char* flag : {"AOTCache", "AOTCacheOutput", "AOTConfiguration", "AOTMode"}) {
      if (!is_given(flag)) continue;
      if (release.checks_aot_file_names && text_of(flag).empty())
        refuse_value(flag, format("{} cannot be empty", flag));
      if (std::string_view(flag) == "AOTMode" &&
          std::ranges::count(split("off,record,create,auto,on", ','), text_of(flag)) == 0) {
        refuse_value(flag, format("Unrecognized value {} for AOTMode. Must be one of the following: off, "
                                  "record, create, auto, on",
                                  text_of(flag)));
      }
    }
    const bool has_older_options = _share || is_given("DumpLoadedClassList") ||
                                   is_given("SharedClassListFile") || is_given("SharedArchiveFile");
    for (const char* flag : {"AOTCache", "AOTCacheOutput", "AOTConfiguration", "AOTMode"}) {
      if (!is_given(flag) || !has_older_options) continue;
      refuse(flag,
             format("Option {} cannot be used at the same time with -Xshare:on, -Xshare:auto, -Xshare:off, "
                    "-Xshare:dump, DumpLoadedClassList, SharedClassListFile, or SharedArchiveFile",
                    flag));
    }
    for (const char* flag : {"AOTCache", "AOTCacheOutput", "AOTConfiguration"}) {
      if (release.checks_aot_file_names && contains(text_of(flag), ":"))
        refuse(flag, format("Option {} must specify a single file name", flag));
    }
  }

  // In the name of a file that java writes, %p stands for the process id.
  void check_name_to_write(const char* flag, const char* called) const {
    const std::string name = text_of(flag);
    if (release.checks_aot_file_names && name.find("%p") != name.rfind("%p"))
      refuse(flag, format("{} cannot contain more than one %p", called));
  }

  // A cache is made in two steps: "record" watches a run and writes a configuration, and "create" turns that
  // into the cache. The modes "auto" and "on" use a cache.
  void check_aot_mode() const {
    const std::string mode = aot_mode();
    const bool has_cache = is_given("AOTCache");
    const bool has_output = is_given("AOTCacheOutput");
    const bool has_configuration = is_given("AOTConfiguration");
    if (has_cache && has_output)
      refuse("AOTCacheOutput", "Only one of AOTCache or AOTCacheOutput can be specified");

    if (mode == "record") {
      if (!has_configuration && !has_output) {
        refuse("AOTMode",
               wording::record_needs_file(release,
                                          "At least one of AOTCacheOutput and AOTConfiguration must be "
                                          "specified when using -XX:AOTMode=record"));
      }
      if (has_cache) refuse("AOTCache", "AOTCache must not be specified when using -XX:AOTMode=record");
      check_name_to_write("AOTCacheOutput", "AOTCacheOutput");
      check_name_to_write("AOTConfiguration", "AOTConfiguration");
    } else if (mode == "create") {
      if (!has_configuration)
        refuse("AOTMode", wording::create_needs_configuration(
                              release, "AOTConfiguration must be specified when using -XX:AOTMode=create"));
      if (!has_cache && !has_output) {
        refuse("AOTMode",
               wording::create_needs_cache(
                   release, "AOTCache or AOTCacheOutput must be specified when using -XX:AOTMode=create"));
      }
      check_name_to_write(has_cache ? "AOTCache" : "AOTCacheOutput", "AOTCache");
      const std::string path = text_of("AOTConfiguration");
      if (_check.look_for(path) == Found::nothing)
        refuse("AOTConfiguration", "Must be a valid AOT configuration generated by the current JVM: " + path);
      _check.not_checked(option_for("AOTConfiguration"),
                         format("this JDK recorded {}, and then it only writes the cache and exits", path));
    } else if (mode != "off" && has_configuration) {
      refuse("AOTConfiguration", wording::configuration_needs_mode(
                                     release,
                                     "AOTConfiguration can only be used with when AOTMode is record "
                                     "or create (selected AOTMode = {})",
                                     mode));
    }
  }

  // ---- The dynamic archive ----

  bool makes_archive_by_itself() const { return flags.is_on("AutoCreateSharedArchive"); }
  bool writes_archive_at_exit() const { return !text_of("ArchiveClassesAtExit").empty(); }

  void check_dynamic_archive_options() const {
    const auto refuse_pair = [&](const char* flag, const char* words) {
      fail_to_create_vm(words, came_from(option_for(flag)));
    };
    if (writes_archive_at_exit() && flags.is_on("RecordDynamicDumpInfo"))
      refuse_pair("RecordDynamicDumpInfo",
                  "-XX:+RecordDynamicDumpInfo cannot be used with -XX:ArchiveClassesAtExit.");
    if (!makes_archive_by_itself()) return;
    if (archive_paths().empty() || is_aot_cache_in_use())
      refuse_pair("AutoCreateSharedArchive", "-XX:+AutoCreateSharedArchive requires -XX:SharedArchiveFile");
    if (writes_archive_at_exit())
      refuse_pair("AutoCreateSharedArchive",
                  "-XX:+AutoCreateSharedArchive does not work with ArchiveClassesAtExit");
  }

  // SharedArchiveFile may be BASE:DYNAMIC in a release that has dynamic archives.
  void check_archive_paths() const {
    const std::string paths = archive_paths();
    if (paths.empty() || is_aot_cache_in_use() || flags.find("ArchiveClassesAtExit") == nullptr) return;
    if (is_sharing_off() && !release.checks_archive_paths_without_sharing) return;
    const auto count = std::ranges::count(paths, ':') + 1;
    const char* const flag = is_given("AOTCache") ? "AOTCache" : "SharedArchiveFile";
    if (count > 1 && (writes_archive_at_exit() || flags.is_on("RecordDynamicDumpInfo")))
      refuse(flag,
             "Cannot have more than 1 archive file specified in -XX:SharedArchiveFile during CDS dumping");
    if (count > 2)
      refuse(flag, "Cannot have more than 2 archive files specified in the -XX:SharedArchiveFile option");
    if (paths.starts_with(':')) refuse(flag, "Base archive was not specified: " + paths);
    if (paths.ends_with(':')) refuse(flag, "Top archive was not specified: " + paths);
    if (paths == text_of("ArchiveClassesAtExit")) {
      refuse(flag,
             "Cannot have the same archive file specified for -XX:SharedArchiveFile and "
             "-XX:ArchiveClassesAtExit: " +
                 paths);
    }
  }

  void check_base_archive_for_dynamic_one() const {
    const bool is_on_request = flags.is_on("RecordDynamicDumpInfo");
    if (!writes_archive_at_exit() && !is_on_request) return;
    const JavaOption option = option_for(is_on_request ? "RecordDynamicDumpInfo" : "ArchiveClassesAtExit");
    const Found base = is_sharing_off() ? Found::nothing : look_for_archives();

    // RecordDynamicDumpInfo insists on an archive that opens. It lets pass one that then does not match, and
    // any AOT cache.
    const bool is_required =
        is_on_request && (is_sharing_off() || (!uses_own_archive() && !is_aot_cache_in_use()));
    if (base == Found::unseen && (is_on_request || release.dynamic_archive_needs_base))
      _check.not_checked(option, archive_condition());
    if (base != Found::nothing) return;

    const std::string words = wording::no_base_archive(
        release, "{} is unsupported when base CDS archive is not loaded. Run with -Xlog:cds for more info.",
        is_required ? "-XX:+RecordDynamicDumpInfo" : "-XX:ArchiveClassesAtExit");
    if (release.dynamic_archive_needs_base) vm_exit_during_initialization(words, came_from(option));
    if (is_required) {
      messages.say({Message::Channel::log_error, words, "cds", true});
      refuse_archive("unrecoverable error", came_from(option));
    }
    _check.passes_over(option, {Message::Channel::log_warning, words, "cds"}, "no base archive is loaded");
  }

  // ---- Using an archive ----

  // These options change which classes the JDK has, so that no archive would match them.
  const JavaOption* option_against_sharing() const {
    for (const char* name : {"--limit-modules=", "--upgrade-module-path=", "--patch-module="}) {
      for (const JavaOption& option : _check.settings.module_options) {
        if (option.text.starts_with(name)) return &option;
      }
    }
    return nullptr;
  }

  bool is_sharing_off() const {
    return has_share_option("-Xshare:off") || aot_mode() == "off" || aot_mode() == "record" ||
           option_against_sharing() != nullptr;
  }

  bool requires_archive() const { return has_share_option("-Xshare:on") || aot_mode() == "on"; }

  void check_module_options_allow_sharing() const {
    const JavaOption* option = option_against_sharing();
    if (option == nullptr) return;
    const std::string name = option->text.substr(0, option->text.find('='));
    const bool gives_up_writing = has_share_option("-Xshare:off") && !release.dumps_archive_without_sharing;
    if ((writes_archive_at_exit() && !gives_up_writing) || aot_mode() == "record")
      vm_exit_during_initialization(
          "Cannot use the following option when dumping the shared archive: " + name, came_from(*option));
    if (requires_archive())
      messages.warning(format("CDS is disabled when the {} option is specified.", name));
  }

  std::string archive_paths() const {
    return is_given("AOTCache") ? text_of("AOTCache") : flags.SharedArchiveFile;
  }

  bool uses_own_archive() const {
    return archive_paths().empty() || (makes_archive_by_itself() && !contains(archive_paths(), ":"));
  }

  // Only the JDK's own archive is known to be a good one. It was made with the default layout of objects.
  Found look_for_archives() const {
    if (uses_own_archive()) {
      if (!release.ships_shared_archive) return Found::unseen;
      const bool has_default_layout = flags.ObjectAlignmentInBytes == 8 && flags.UseCompressedClassPointers;
      return has_default_layout ? Found::file : Found::nothing;
    }
    return absent_archive() ? Found::nothing : Found::unseen;
  }

  std::optional<std::string> absent_archive() const {
    const std::string paths = archive_paths();
    for (const std::string_view path : split(paths, ':')) {
      if (_check.look_for(path) == Found::nothing) return std::string(path);
    }
    return std::nullopt;
  }

  std::string archive_condition() const {
    if (archive_paths().empty())
      return "this JDK has an archive of classes, which not every build of it does";
    return format("{} is an archive that this JDK made, for the same class path and layout of objects",
                  archive_paths());
  }

  // Asked to, java would sooner not start than do without its archive.
  void check_required_archive() const {
    if (has_share_option("-Xshare:dump"))
      _check.not_checked(*_share, "it can write its archive, and then it exits without running a program");
    if (!requires_archive() || option_against_sharing() != nullptr) return;
    const JavaOption option = _share ? *_share : option_for("AOTMode");
    const Found found = look_for_archives();
    if (found == Found::unseen) _check.not_checked(option, archive_condition());
    if (found != Found::nothing) return;

    const std::string advice = format("{} With {}, java starts without the archive.", came_from(option),
                                      _share ? "-Xshare:auto" : "-XX:AOTMode=auto");
    if (uses_own_archive()) {
      refuse_archive(
          "Unable to map shared spaces",
          "The JDK's archive needs compressed class pointers and an ObjectAlignmentInBytes of 8. " + advice);
    }
    const std::string path = absent_archive().value_or("");
    const std::string cause = format("There is no file {}. {}", path, advice);
    const std::string words = wording::invalid_archive(release, "Not a valid shared archive file ({})", path);
    if (!is_aot_cache_in_use()) messages.say({Message::Channel::error_stream, words, "", true});
    if (is_aot_cache_in_use() || path != archive_paths())
      refuse_archive("Unable to map shared spaces", cause);
    vm_exit_during_initialization(
        wording::unusable_archive(release, "Unable to use shared archive: invalid archive"), cause);
  }

  const LateCheck& _check;
  Flags& flags = _check.flags;
  const Messages& messages = _check.messages;
  const Release& release = flags.release();
  const std::optional<JavaOption>& _share = _check.settings.class_sharing;
};

}  // namespace

void check_class_sharing(const LateCheck& check) { CDSConfig(check).check(); }

}  // namespace minispot
