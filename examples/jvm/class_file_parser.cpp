#include <algorithm>
#include <set>

#include "class_file.hpp"

namespace jvm {
namespace {

constexpr unsigned newest_version = 69;  // That of javac 25.

class ClassFileParser {
 public:
  ClassFileParser(std::string_view bytes, Symbol name) : _rest(bytes) { _file.this_name = name; }

  ClassFile parse() {
    parse_version();
    parse_constant_pool();
    _file.flags = u2();
    _file.this_name = class_name(u2());
    const unsigned super = u2();
    if (super != 0 || _file.this_name != "java/lang/Object") _file.super_name = class_name(super);
    for (unsigned n = u2(); n > 0; n--) _file.interface_names.push_back(class_name(u2()));
    for (unsigned n = u2(); n > 0; n--) parse_field(_file.fields.emplace_back());
    for (unsigned n = u2(); n > 0; n--) parse_method(_file.methods.emplace_back());
    parse_attributes([&](Symbol name) { return parse_class_attribute(name); });
    require(_rest.empty(), "Extra bytes at the end");
    for (const Constant& entry : _file.constants) {
      if (entry.tag != Constant::dynamic && entry.tag != Constant::invoke_dynamic) continue;
      require(entry.value < _file.bootstrap_methods.size(), "Missing bootstrap method");
    }
    return std::move(_file);
  }

 private:
  void require(bool condition, const char* complaint) const {
    if (!condition) fail("ClassFormatError", complaint, " in class file ", _file.this_name);
  }

  std::string_view take(std::size_t count) {
    if (count > _rest.size()) fail("ClassFormatError", "Truncated class file");
    const std::string_view taken = _rest.substr(0, count);
    _rest.remove_prefix(count);
    return taken;
  }

  std::uint64_t number(std::size_t bytes) {
    std::uint64_t value = 0;
    for (const char byte : take(bytes)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }
  std::uint16_t u2() { return static_cast<std::uint16_t>(number(2)); }
  Symbol utf8(std::size_t index) const { return _file.constant(index, Constant::utf8).text; }
  Symbol class_name(std::size_t index) const { return _file.constant(index, Constant::klass).text; }

  void parse_version() {
    if (const std::uint64_t magic = number(4); magic != 0xcafebabe) {
      fail("ClassFormatError", "Incompatible magic value ", magic, " in class file ", _file.this_name);
    }
    const unsigned minor = u2(), major = u2();
    if (major < 45 || major > newest_version) {
      fail("UnsupportedClassVersionError", _file.this_name, " has class file version ", major, ".", minor,
           ", and this VM recognizes only 45.0 to ", newest_version, ".0");
    }
  }

  void parse_constant_pool() {
    std::vector<Constant>& pool = _file.constants;
    pool.resize(u2());
    for (std::size_t i = 1; i < pool.size(); i++) {
      Constant& entry = pool[i];
      entry.tag = static_cast<Constant::Tag>(number(1));
      // The size of each kind of entry. For now `value` holds the indexes that an entry is made of.
      constexpr std::uint8_t sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
      require(entry.tag < std::size(sizes) && sizes[entry.tag] != 0, "Unknown constant tag");
      entry.value = number(sizes[entry.tag]);
      if (entry.tag == Constant::utf8) entry.text = take(entry.value);
      if (sizes[entry.tag] == 8) require(++i < pool.size(), "Invalid constant pool entry");
    }
    // An entry may refer to a later one, but only to one of an earlier round.
    for (Constant& entry : pool) follow_to_text(entry);
    for (Constant& entry : pool) follow_to_member(entry);
    for (Constant& entry : pool) {
      if (entry.tag != Constant::method_handle) continue;
      const Constant& target = _file.constant(entry.value & 0xffff);
      const std::uint64_t kind = entry.value >> 16;
      const bool is_method = target.tag == Constant::method || target.tag == Constant::interface_method;
      require(kind >= 1 && kind <= 9 && (kind <= 4 ? target.tag == Constant::field : is_method),
              "Bad method handle");
      entry = {entry.tag, target.text, target.name, target.descriptor, kind};
    }
  }

  void follow_to_text(Constant& entry) const {
    if (entry.tag == Constant::string) {
      entry.text = utf8(entry.value);
    } else if (entry.tag == Constant::klass) {
      entry.text = utf8(entry.value);
      const bool is_plain =
          !entry.text.empty() && entry.text.find_first_of(Symbol(".;[\0", 4)) == Symbol::npos;
      require(entry.text.starts_with('[') ? is_field_descriptor(entry.text) : is_plain, "Illegal class name");
    } else if (entry.tag == Constant::method_type) {
      entry.descriptor = utf8(entry.value);
      require(is_method_descriptor(entry.descriptor), "Illegal method type");
    } else if (entry.tag == Constant::name_and_type) {
      entry.name = utf8(entry.value >> 16);
      entry.descriptor = utf8(entry.value & 0xffff);
    }
  }

  void follow_to_member(Constant& entry) const {
    const bool is_dynamic = entry.tag == Constant::dynamic || entry.tag == Constant::invoke_dynamic;
    if (!is_dynamic && (entry.tag < Constant::field || entry.tag > Constant::interface_method)) return;
    const Constant& member = _file.constant(entry.value & 0xffff, Constant::name_and_type);
    entry = {entry.tag, is_dynamic ? "" : class_name(entry.value >> 16), member.name, member.descriptor,
             entry.value >> 16};
    const bool is_value = entry.tag == Constant::field || entry.tag == Constant::dynamic;
    require((is_value ? is_field_descriptor : is_method_descriptor)(entry.descriptor), "Illegal signature");
  }

  // `parse_one` sees only the attribute's own bytes, and says whether it knew the name.
  template <typename Parse>
  void parse_attributes(const Parse& parse_one) {
    for (unsigned n = u2(); n > 0; n--) {
      const Symbol name = utf8(u2());
      const std::string_view body = take(number(4)), after = _rest;
      _rest = body;
      if (parse_one(name)) require(_rest.empty(), "Wrong attribute length");
      _rest = after;
    }
  }

  void parse_member(Member& member, bool (*is_descriptor)(Symbol)) {
    member.flags = u2();
    member.name = utf8(u2());
    member.descriptor = utf8(u2());
    require(!member.name.empty() && is_descriptor(member.descriptor), "Illegal name or signature");
    require(_members.emplace(member.name, member.descriptor).second, "Duplicate field or method");
  }

  void parse_field(Field& field) {
    parse_member(field, is_field_descriptor);
    parse_attributes([&](Symbol name) {
      if (name != "ConstantValue" || !field.has(Access::is_static)) return false;
      field.initial_value = u2();
      const Constant::Tag tag = _file.constant(field.initial_value).tag;
      require(is_reference(field.descriptor) ? tag == Constant::string
                                             : tag >= Constant::integer && tag <= Constant::float64,
              "Inconsistent constant value type");
      return true;
    });
  }

  void parse_method(Method& method) {
    parse_member(method, is_method_descriptor);
    parse_attributes([&](Symbol name) { return name == "Code" && parse_code(method); });
    require(method.has(Access::is_native | Access::is_abstract) == method.bytecodes.empty(),
            "Absent or needless Code attribute");
  }

  bool parse_code(Method& method) {
    method.max_stack = u2();
    method.max_locals = u2();
    method.bytecodes = take(number(4));
    require(!method.bytecodes.empty() && method.bytecodes.size() <= 0xffff, "Invalid method Code length");
    const int length = static_cast<int>(method.bytecodes.size());
    for (unsigned n = u2(); n > 0; n--) {
      const int from = u2(), to = u2(), target = u2();
      const unsigned caught = u2();
      require(from < to && to <= length && target < length, "Illegal exception table range");
      method.handlers.push_back({from, to, target, caught == 0 ? "" : class_name(caught)});
    }
    parse_attributes([&](Symbol name) {
      if (name == "LineNumberTable") {
        for (unsigned n = u2(); n > 0; n--) method.lines.push_back({u2(), u2()});
      } else if (name == "LocalVariableTable") {
        for (unsigned n = u2(); n > 0; n--) {
          const int from = u2(), to = from + u2();
          const Symbol variable = utf8(u2());
          take(2);  // Its type.
          method.variables.push_back({from, to, u2(), variable});
        }
      } else {
        return false;
      }
      return true;
    });
    return true;
  }

  bool parse_class_attribute(Symbol name) {
    if (name == "SourceFile") {
      _file.source_file = utf8(u2());
    } else if (name == "BootstrapMethods") {
      for (unsigned n = u2(); n > 0; n--) {
        std::vector<unsigned>& indexes = _file.bootstrap_methods.emplace_back(1, u2());
        _file.constant(indexes[0], Constant::method_handle);
        for (unsigned count = u2(); count > 0; count--) _file.constant(indexes.emplace_back(u2()));
      }
    } else if (name == "InnerClasses") {
      for (unsigned n = u2(); n > 0; n--) {
        const Symbol inner = class_name(u2());
        const std::uint64_t name_index = number(6) >> 16 & 0xffff;  // Between the outer class and the flags.
        if (inner != _file.this_name) continue;
        _file.is_nested = true;
        _file.inner_name = name_index == 0 ? "" : utf8(name_index);
      }
    } else {
      return false;
    }
    return true;
  }

  std::string_view _rest;
  ClassFile _file;
  std::set<std::pair<Symbol, Symbol>> _members;
};

}  // namespace

ClassFile parse_class_file(std::string_view bytes, Symbol name) {
  return ClassFileParser(bytes, name).parse();
}

const Constant& ClassFile::constant(std::size_t index) const {
  return constant(index, index < constants.size() ? constants[index].tag : Constant::unused);
}

const Constant& ClassFile::constant(std::size_t index, Constant::Tag tag) const {
  if (index >= constants.size() || constants[index].tag != tag || tag == Constant::unused) {
    fail("ClassFormatError", "Invalid constant pool index ", index, " in class file ", this_name);
  }
  return constants[index];
}

int Method::line_at(int bci) const {
  Line best{-1, has(is_native) ? -2 : -1};
  for (const Line& line : lines) {
    if (line.bci <= bci && line.bci >= best.bci) best = line;
  }
  return best.number;
}

}  // namespace jvm
