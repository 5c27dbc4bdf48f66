#include "classfile/class_loader.hpp"

#include <fstream>
#include <iterator>
#include <minispot/errors.hpp>
#include <minispot/java_services.hpp>

#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"

namespace jvm {
namespace {

struct {
  void* handle;
  int64_t (*find)(void* image, const char* module, const char* version, const char* name, int64_t* size);
  int64_t (*read)(void* image, int64_t location, char* buffer, int64_t size);
} module_image;

std::mutex sources_lock;
auto& package_sources = *new std::map<std::string, std::string>;

std::optional<std::string> read_from_image(const std::string& module, const std::string& file) {
  int64_t size = 0;
  const int64_t location = module_image.find(module_image.handle, module.c_str(), "9.0", file.c_str(), &size);
  if (location == 0) return std::nullopt;
  std::string bytes(static_cast<size_t>(size), '\0');
  module_image.read(module_image.handle, location, bytes.data(), size);
  return bytes;
}

// libzip keeps each jar open, and finds it again by its path.
std::optional<std::string> read_from_jar(const std::string& path, const std::string& file) {
  void* const library = jdk_library("zip");
  char* error = nullptr;
  void* const jar = symbol_in<void*(const char*, char**)>(library, "ZIP_Open")(path.c_str(), &error);
  if (jar == nullptr) return std::nullopt;
  int32_t size = 0, name_length = 0;
  void* const entry = symbol_in<void*(void*, const char*, int32_t*, int32_t*)>(library, "ZIP_FindEntry")(
      jar, file.c_str(), &size, &name_length);
  if (entry == nullptr) return std::nullopt;
  std::string bytes(static_cast<size_t>(size), '\0'), name(static_cast<size_t>(name_length) + 1, '\0');
  if (!symbol_in<bool(void*, void*, char*, char*)>(library, "ZIP_ReadEntry")(jar, entry, bytes.data(),
                                                                             name.data()))
    return std::nullopt;
  return bytes;
}

std::optional<BootClassFile> read_along(const std::vector<std::string>& paths, const std::string& file) {
  for (const std::string& path : paths) {
    std::ifstream loose(concat(path, "/", file), std::ios::binary);
    std::optional<std::string> bytes =
        loose ? std::string(std::istreambuf_iterator<char>(loose), {}) : read_from_jar(path, file);
    if (bytes) return BootClassFile{std::move(*bytes), path};
  }
  return std::nullopt;
}

}  // namespace

void ClassLoader::initialize() {
  const minispot::BootStep step("ClassLoader::initialize");
  void* const library = jdk_library("jimage");
  const std::string path = arguments().jdk.home + "/lib/modules";
  int32_t error = 0;
  module_image = {
      symbol_in<void*(const char*, int32_t*)>(library, "JIMAGE_Open")(path.c_str(), &error),
      symbol_in<std::remove_pointer_t<decltype(module_image.find)>>(library, "JIMAGE_FindResource"),
      symbol_in<std::remove_pointer_t<decltype(module_image.read)>>(library, "JIMAGE_GetResource")};
  if (module_image.handle == nullptr) throw minispot::BootError("Cannot read the JDK's classes in " + path);
}

std::optional<BootClassFile> read_boot_class(Symbol name, const ModuleEntry* module) {
  const std::string file = concat(name, ".class");
  const auto paths = arguments().boot_paths.find(module != nullptr ? module->name : "");
  std::optional<BootClassFile> found;
  if (paths != arguments().boot_paths.end()) found = read_along(paths->second, file);
  if (!found && module != nullptr) {
    if (std::optional<std::string> bytes = read_from_image(module->name, file))
      found = {std::move(*bytes), "jrt:/" + module->name};
  }
  if (found) {
    const std::lock_guard locked(sources_lock);
    package_sources.try_emplace(std::string(package_of(name)),
                                module != nullptr ? module->location : found->source);
  }
  return found;
}

std::map<std::string, std::string> boot_package_sources() {
  const std::lock_guard locked(sources_lock);
  return package_sources;
}

}  // namespace jvm
