// A jar is a zip file. The offsets here are those of sections 4.3.7, 4.3.12 and 4.3.16 of PKWARE's APPNOTE.
#include "class_path.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <stdexcept>

namespace jvm {

// Empty unless it is a file that can be read.
static std::optional<std::string_view> map_file(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  if (status.st_size == 0) return "";
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  const void* start = mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  if (start == MAP_FAILED) return {};
  return std::string_view(static_cast<const char*>(start), status.st_size);
}

ClassPathEntry::ClassPathEntry(std::string path) : _path(std::move(path)) {
  const auto mapped = map_file(_path);
  if (!mapped) return;
  _jar = *mapped;
  const std::size_t end = _jar.rfind("PK\5\6");
  jar_bytes(end, 22);
  std::size_t record = jar_number(end + 16, 4);
  for (std::size_t n = jar_number(end + 10, 2); n > 0; n--) {
    const Symbol name = jar_bytes(record + 46, jar_number(record + 28, 2));
    _contents.emplace(name, record);
    record += 46 + name.size() + jar_number(record + 30, 2) + jar_number(record + 32, 2);
  }
}

std::string_view ClassPathEntry::jar_bytes(std::size_t offset, std::size_t count) const {
  if (offset > _jar.size() || count > _jar.size() - offset)
    throw std::runtime_error("Invalid or corrupt jarfile " + _path);
  return _jar.substr(offset, count);
}

std::size_t ClassPathEntry::jar_number(std::size_t offset, std::size_t bytes) const {
  std::size_t value = 0;
  while (bytes-- > 0) value = value << 8 | static_cast<unsigned char>(jar_bytes(offset + bytes, 1)[0]);
  return value;
}

std::optional<std::string> ClassPathEntry::read(const std::string& name) const {
  if (_jar.empty()) {
    const auto mapped = map_file(_path + "/" + name);
    if (!mapped) return {};
    std::string bytes(*mapped);
    if (!mapped->empty()) munmap(const_cast<char*>(mapped->data()), mapped->size());
    return bytes;
  }
  const auto found = _contents.find(name);
  if (found == _contents.end()) return {};
  const std::size_t record = found->second, header = jar_number(record + 42, 4),
                    size = jar_number(record + 24, 4);
  const std::string_view stored = jar_bytes(
      header + 30 + jar_number(header + 26, 2) + jar_number(header + 28, 2), jar_number(record + 20, 4));
  if (jar_number(record + 10, 2) == 0) return std::string(stored);

  std::string bytes(std::min(size, 1032 * stored.size()), '\0');  // Deflate packs no tighter.
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(stored.data()),
                  .avail_in = static_cast<uInt>(stored.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(bytes.size())};
  const bool whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!whole) throw std::runtime_error("Invalid or corrupt jarfile " + _path);
  return bytes;
}

}  // namespace jvm
