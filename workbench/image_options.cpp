// An image begins with an index: a header, two tables that hash a resource's name to its location, the
// locations, and their strings. The resources follow. Numbers in the header and the tables have the machine's
// byte order.
#include "workbench/image_options.hpp"

#include <array>
#include <fstream>
#include <map>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

constexpr std::string_view resource_folder = "jdk/internal/vm", resource_name = "options";

class Image {
 public:
  // Each member throws std::ios_base::failure where the file is not as an image is.
  explicit Image(const std::string& path) : _file(path, std::ios::binary) {
    _file.exceptions(std::ios::failbit);
    _header = read_at<Header>(0);
    if (_header.magic != 0xCAFEDADA || _header.version >> 16 != 1 || _header.table_length == 0)
      throw std::ios_base::failure("unknown format");
  }

  // A location is a list of numbers, each under one of these kinds.
  enum Kind { end, module, parent, base, extension, offset, compressed_size, size };
  using Location = std::array<std::uint64_t, 32>;

  // The hash is perfect only for the names that are there, so what it finds must be compared.
  std::optional<Location> find_options() {
    const std::string name = format("/java.base/{}/{}", resource_folder, resource_name);
    const auto redirect = read_at<std::int32_t>(sizeof(Header) + 4 * slot_of(name, hash_multiplier));
    if (redirect == 0) return std::nullopt;
    const std::uint64_t slot = redirect < 0 ? static_cast<std::uint64_t>(-1 - std::int64_t{redirect})
                                            : slot_of(name, static_cast<std::uint32_t>(redirect));
    const Location location =
        location_at(read_at<std::uint32_t>(sizeof(Header) + 4 * (_header.table_length + slot)));
    const bool is_it =
        has_string(location[parent], resource_folder) && has_string(location[base], resource_name);
    return is_it ? std::optional(location) : std::nullopt;
  }

  std::string content_of(const Location& location) {
    if (location[size] > max_option_file_size) throw std::ios_base::failure("too large");
    return text_at(strings_start() + _header.strings_size + location[offset], location[size]);
  }

 private:
  struct Header {
    std::uint32_t magic, version, flags, resource_count, table_length, locations_size, strings_size;
  };
  static constexpr std::uint32_t hash_multiplier = 0x01000193;

  std::uint64_t locations_start() const { return sizeof(Header) + std::uint64_t{8} * _header.table_length; }
  std::uint64_t strings_start() const { return locations_start() + _header.locations_size; }

  std::uint64_t slot_of(std::string_view name, std::uint32_t hash) const {
    for (const char c : name) hash = hash * hash_multiplier ^ static_cast<unsigned char>(c);
    return (hash & INT32_MAX) % _header.table_length;
  }

  // Each number follows a byte that has its kind above three bits for its length less one.
  Location location_at(std::uint64_t place) {
    Location location{};
    _file.seekg(static_cast<std::streamoff>(locations_start() + place));
    for (int head = _file.get(); head >> 3 != end; head = _file.get()) {
      std::uint64_t& number = location.at(static_cast<std::size_t>(head >> 3));
      for (int i = 0; i <= (head & 7); i++) number = number << 8 | static_cast<std::uint64_t>(_file.get());
    }
    return location;
  }

  bool has_string(std::uint64_t place, std::string_view wanted) {
    return text_at(strings_start() + place, wanted.size() + 1) == std::string(wanted) + '\0';
  }

  std::string text_at(std::uint64_t place, std::uint64_t length) {
    std::string text(static_cast<std::size_t>(length), '\0');
    _file.seekg(static_cast<std::streamoff>(place)).read(text.data(), std::ssize(text));
    return text;
  }

  template <typename Value>
  Value read_at(std::uint64_t place) {
    Value value{};
    _file.seekg(static_cast<std::streamoff>(place)).read(reinterpret_cast<char*>(&value), sizeof value);
    return value;
  }

  std::ifstream _file;
  Header _header{};
};

}  // namespace

std::string options_in_image(const std::string& path, const std::string& shown) {
  const auto not_read = [&](const char* why) {
    print_error(
        wrap("minispot: ", format("not checked: {} {}, so any options that jlink built into it are left "
                                  "out of this answer.",
                                  shown, why)));
    return std::string();
  };
  try {
    Image image(path);
    const std::optional<Image::Location> location = image.find_options();
    if (!location) return "";
    return (*location)[Image::compressed_size] == 0 ? image.content_of(*location)
                                                    : not_read("has options, but compressed");
  } catch (const std::ios_base::failure&) {
    return not_read("cannot be read as an image of modules");
  }
}

std::vector<JavaOption> split_image_options(const std::string& text) {
  std::optional<std::vector<JavaOption>> options = split_options(text, "the JDK's image", /*is_file=*/false);
  if (!options) throw UsageError("the options in the JDK's image have a quote that is never closed");
  return std::move(*options);
}

// A command may ask about one release many times, and must say only once what it could not read.
std::vector<JavaOption> image_options_of(const Release& release) {
  if (release.home.empty() || !release.has_modules) return {};
  static std::map<std::string, std::vector<JavaOption>> known;
  const std::string image = release.home + "/lib/modules";
  if (!known.contains(image)) known[image] = split_image_options(options_in_image(image, image));
  return known[image];
}

}  // namespace minispot
