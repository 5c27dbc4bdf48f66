// Turns bytes into a ClassFile. Every length and every index is checked before it is used.

#include <algorithm>
#include <bit>
#include <set>

#include "classfile/class_file.hpp"

namespace jvm {
namespace {

bool is_modified_utf8(std::string_view text) {
  for (std::size_t i = 0; i < text.size();) {
    const int length = std::countl_one(static_cast<unsigned char>(text[i]));
    if (text[i++] == 0 || length == 1 || length > 3) return false;
    for (int more = 1; more < length; more++, i++) {
      if (i == text.size() || (text[i] & 0xc0) != 0x80) return false;
    }
  }
  return true;
}

bool is_plain_class_name(Symbol name) {
  return !name.empty() && name.find_first_of(".;[") == Symbol::npos && name.find("//") == Symbol::npos &&
         !name.starts_with('/') && !name.ends_with('/');
}

// For a descriptor that is well formed.
bool names_legal_classes(Symbol descriptor) {
  for (std::size_t start = 0; (start = descriptor.find('L', start)) != Symbol::npos;) {
    const std::size_t end = descriptor.find(';', start);
    if (!is_plain_class_name(descriptor.substr(start + 1, end - start - 1))) return false;
    start = end;
  }
  return true;
}

bool is_class_name(Symbol name) {
  return name.starts_with('[') ? is_field_descriptor(name) && names_legal_classes(name)
                               : is_plain_class_name(name);
}

bool is_field_name(Symbol name) { return !name.empty() && name.find_first_of(".;[/") == Symbol::npos; }

bool is_method_name(Symbol name) {
  return name == "<init>" || name == "<clinit>" ||
         (is_field_name(name) && name.find_first_of("<>") == Symbol::npos);
}

int first_version_with(Constant::Tag tag) {
  if (tag == Constant::dynamic) return 55;
  return tag >= Constant::method_handle && tag <= Constant::invoke_dynamic ? 51 : 45;
}

std::string in_hex(unsigned flags) {
  const std::string last(1, "0123456789ABCDEF"[flags % 16]);
  return flags < 16 ? "0x" + last : in_hex(flags / 16) + last;
}

class ClassFileParser {
 public:
  ClassFileParser(std::string_view bytes, Symbol name, const ParserSettings& settings)
      : _rest(bytes), _settings(settings) {
    _file.this_name = name;
    _file.is_trusted = settings.is_trusted;
  }

  ClassFile parse() {
    parse_version();
    parse_constant_pool();
    parse_names();
    for (unsigned n = counted(_file.fields); n > 0; n--) parse_field(_file.fields.emplace_back());
    for (unsigned n = counted(_file.methods); n > 0; n--) parse_method(_file.methods.emplace_back());
    parse_attributes(
        [&](Symbol name) { return parse_annotation(name, _file) || parse_class_attribute(name); });
    if (!_rest.empty()) fail("ClassFormatError", "Extra bytes at the end of class file ", _file.this_name);
    for (const Constant& entry : _file.constants) {
      if (entry.tag != Constant::dynamic && entry.tag != Constant::invoke_dynamic) continue;
      require(entry.owner < _file.bootstrap_methods.size(), "Missing BootstrapMethods attribute");
    }
    return std::move(_file);
  }

 private:
  template <typename... Parts>
  void require(bool condition, const Parts&... complaint) const {
    if (!condition) fail("ClassFormatError", complaint..., " in class file ", _file.this_name);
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
  Symbol utf8_or_none(std::size_t index) const { return index == 0 ? Symbol() : utf8(index); }
  Symbol class_name(std::size_t index) const { return _file.constant(index, Constant::klass).text; }

  // Reads the length of a list, and makes room for it.
  template <typename T>
  unsigned counted(std::vector<T>& list) {
    const unsigned count = u2();
    list.reserve(std::min<std::size_t>(count, _rest.size() / 2));
    return count;
  }

  std::uint16_t index_of(Constant::Tag tag, bool may_be_zero = false) {
    const std::uint16_t index = u2();
    if (index != 0 || !may_be_zero) _file.constant(index, tag);
    return index;
  }

  std::vector<std::uint16_t> class_list() {
    std::vector<std::uint16_t> list;
    for (unsigned n = counted(list); n > 0; n--) list.push_back(index_of(Constant::klass));
    return list;
  }

  void parse_version() {
    const std::uint64_t magic = number(4);
    require(magic == 0xcafebabe, "Incompatible magic value ", magic);
    const int minor = _file.minor_version = u2(), major = _file.major_version = u2();
    const char* const error = "UnsupportedClassVersionError";
    const auto version = [&] { return concat("(class file version ", major, ".", minor, ")"); };
    if (major < 45)
      fail(error, _file.this_name, " ", version(), " was compiled with an invalid major version");
    if (major > _settings.newest_version) {
      fail(error, _file.this_name, " has been compiled by a more recent version of the Java Runtime ",
           version(), ", this version of the Java Runtime only recognizes class file versions up to ",
           _settings.newest_version, ".0");
    }
    if (major < 56 || minor == 0) return;
    if (minor != 0xffff)
      fail(error, _file.this_name, " ", version(), " was compiled with an invalid non-zero minor version");
    if (major != _settings.newest_version) {
      fail(error, _file.this_name, " ", version(),
           " was compiled with preview features that are unsupported. ",
           "This version of the Java Runtime only recognizes preview features for class file version ",
           _settings.newest_version, ".65535");
    }
    if (!_settings.allows_preview) {
      fail(error, "Preview features are not enabled for ", _file.this_name, " ", version(),
           ". Try running with '--enable-preview'");
    }
  }

  // ---- The constant pool ----

  void parse_constant_pool() {
    std::vector<Constant>& pool = _file.constants;
    pool.resize(u2());
    for (std::size_t i = 1; i < pool.size(); i++) {
      Constant& entry = pool[i];
      entry.tag = static_cast<Constant::Tag>(number(1));
      // The size of each kind of entry. For now `value` holds the indexes that an entry is made of.
      static constexpr std::uint8_t sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
      require(entry.tag < std::size(sizes) && sizes[entry.tag] != 0, "Unknown constant tag ", int{entry.tag});
      require(_file.major_version >= first_version_with(entry.tag),
              "Class file version does not support constant tag ", int{entry.tag});
      entry.value = number(sizes[entry.tag]);
      if (entry.tag == Constant::utf8) {
        entry.text = take(entry.value);
        require(_settings.is_trusted || is_modified_utf8(entry.text), "Illegal UTF8 string in constant pool");
      }
      if (sizes[entry.tag] == 8) require(++i < pool.size(), "Invalid constant pool entry");
    }
    // An entry may refer to a later one, but only to one of an earlier round.
    for (Constant& entry : pool) follow_to_text(entry);
    for (Constant& entry : pool) follow_to_member(entry);
    for (Constant& entry : pool) follow_to_handle(entry);
  }

  void follow_to_text(Constant& entry) const {
    if (entry.tag == Constant::string) {
      entry.text = utf8(entry.value);
    } else if (entry.tag == Constant::klass) {
      entry.text = utf8(entry.value);
      require(_settings.is_trusted || is_class_name(entry.text), "Illegal class name \"", entry.text, "\"");
    } else if (entry.tag == Constant::method_type) {
      entry.descriptor = utf8(entry.value);
      require(is_method_descriptor(entry.descriptor) && names_legal_classes(entry.descriptor),
              "Illegal method type");
    } else if (entry.tag == Constant::name_and_type) {
      entry.name = utf8(entry.value >> 16);
      entry.descriptor = utf8(entry.value & 0xffff);
      check_member(entry.name, entry.descriptor, entry.descriptor.starts_with('('));
    }
  }

  void follow_to_member(Constant& entry) const {
    const bool is_dynamic = entry.tag == Constant::dynamic || entry.tag == Constant::invoke_dynamic;
    if (!is_dynamic && (entry.tag < Constant::field || entry.tag > Constant::interface_method)) return;
    const Constant& member = _file.constant(entry.value & 0xffff, Constant::name_and_type);
    const auto owner = static_cast<std::uint16_t>(entry.value >> 16);
    entry = {entry.tag, owner, is_dynamic ? "" : class_name(owner), member.name, member.descriptor};
    const bool is_method = entry.tag != Constant::field && entry.tag != Constant::dynamic;
    if (is_method != entry.descriptor.starts_with('(')) check_member(entry.name, entry.descriptor, is_method);
    require(entry.tag != Constant::method || entry.name != "<clinit>",
            "Bad method name at constant pool index ", &entry - _file.constants.data());
  }

  void follow_to_handle(Constant& entry) const {
    if (entry.tag != Constant::method_handle) return;
    const auto member = static_cast<std::uint16_t>(entry.value);
    const Constant& target = _file.constant(member);
    const std::uint64_t kind = entry.value >> 16;
    require(kind >= REF_getField && kind <= REF_invokeInterface, "Bad method handle kind");
    const Constant::Tag usual = kind <= REF_putStatic         ? Constant::field
                                : kind == REF_invokeInterface ? Constant::interface_method
                                                              : Constant::method;
    const bool takes_interface =
        (kind == REF_invokeStatic || kind == REF_invokeSpecial) && _file.major_version >= 52;
    require(target.tag == usual || (takes_interface && target.tag == Constant::interface_method),
            "Bad method handle");
    if (kind > REF_putStatic)
      require((kind == REF_newInvokeSpecial) == (target.name == "<init>"),
              "Bad method name in method handle");
    entry = {entry.tag, member, target.text, target.name, target.descriptor, kind};
  }

  bool suits_initializer(Symbol name, Symbol descriptor) const {
    if (!name.starts_with('<')) return true;
    return name == "<clinit>" && _file.major_version >= 51 ? descriptor == "()V" : descriptor.ends_with(")V");
  }

  void check_member(Symbol name, Symbol descriptor, bool is_method) const {
    if (_settings.is_trusted) return;
    if (!(is_method ? is_method_name : is_field_name)(name)) {
      fail("ClassFormatError", "Illegal ", is_method ? "method" : "field", " name \"", name, "\" in class ",
           _file.this_name);
    }
    if (!(is_method ? is_method_descriptor : is_field_descriptor)(descriptor) ||
        !names_legal_classes(descriptor) || (is_method && !suits_initializer(name, descriptor))) {
      fail("ClassFormatError", is_method ? "Method" : "Field", " \"", name, "\" in class ", _file.this_name,
           " has illegal signature \"", descriptor, "\"");
    }
  }

  // ---- The class and its members ----

  void check_class_modifiers(const Access& klass) const {
    if (klass.has(Access::is_module) && _file.major_version >= 53)
      fail("NoClassDefFoundError", _file.this_name, " is not a class because access_flag ACC_MODULE is set");
    const bool is_interface = klass.has(Access::is_interface);
    const bool is_abstract = klass.has(Access::is_abstract) || (is_interface && _file.major_version < 50);
    const unsigned forbidden = is_interface ? Access::is_super | Access::is_enum : Access::is_annotation;
    if ((is_abstract ? klass.has(Access::is_final) : is_interface) ||
        (_file.major_version >= 49 && klass.has(forbidden)))
      fail("ClassFormatError", "Illegal class modifiers in class ", _file.this_name, ": ",
           in_hex(klass.flags));
  }

  void parse_names() {
    _file.flags = u2();
    if (_file.has(Access::is_interface) && _file.major_version < 50) _file.flags |= Access::is_abstract;
    check_class_modifiers(_file);
    for (const Constant& entry : _file.constants)
      require(entry.tag < Constant::module, "Unknown constant tag ", int{entry.tag});
    _file.this_index = u2();
    const Symbol name = class_name(_file.this_index);
    require(!name.starts_with('['), "Bad class name");
    _file.this_name = name;
    const unsigned super = u2();
    if (super != 0 || name != "java/lang/Object") _file.super_name = class_name(super);
    require(!_file.super_name.starts_with('['), "Bad superclass name");
    require(!_file.has(Access::is_interface) || _file.super_name == "java/lang/Object",
            "Interfaces must have java.lang.Object as superclass");
    for (const unsigned index : class_list()) {
      require(!class_name(index).starts_with('['), "Bad interface name");
      require(_members.emplace(class_name(index), "").second, "Duplicate interface name \"",
              class_name(index), "\"");
      _file.interface_names.push_back(class_name(index));
    }
  }

  // `parse_one` sees only the attribute's own bytes, and says whether it knew the name.
  template <typename Parse>
  void parse_attributes(const Parse& parse_one) {
    std::vector<Symbol> seen;
    for (unsigned n = u2(); n > 0; n--) {
      const Symbol name = utf8(u2());
      const std::string_view body = take(number(4)), after = _rest;
      _rest = body;
      if (parse_one(name)) {
        require(_rest.empty(), "Wrong ", name, " attribute length ", body.size());
        require(std::ranges::count(seen, name) == 0, "Multiple '", name, "' attributes");
        const bool may_repeat = name == "LineNumberTable" || name.starts_with("LocalVariable") ||
                                name == "Synthetic" || name == "Deprecated";
        if (!_settings.is_trusted && !may_repeat) seen.push_back(name);
      }
      _rest = after;
    }
  }

  bool parse_annotation(Symbol name, Annotated& owner) {
    if (name == "Synthetic" || name == "Deprecated") return true;  // Both are empty.
    if (_file.major_version < 49) return false;
    if (name == "Signature") {
      owner.generic_signature = utf8(u2());
    } else if (name == "RuntimeInvisibleAnnotations" || name == "RuntimeInvisibleTypeAnnotations") {
      take(_rest.size());
    } else if (name == "RuntimeVisibleAnnotations") {
      owner.annotations = take(_rest.size());
    } else if (name == "RuntimeVisibleTypeAnnotations") {
      owner.type_annotations = take(_rest.size());
    } else {
      return false;
    }
    return true;
  }

  void parse_member(Member& member, bool is_method) {
    member.flags = u2() & (is_method ? 0x1dff : 0x50df);  // The other bits mean nothing.
    member.name = utf8(u2());
    member.descriptor = utf8(u2());
    if (_settings.is_trusted) return;
    check_member(member.name, member.descriptor, is_method);
    require(_members.emplace(member.name, member.descriptor).second, "Duplicate ",
            is_method ? "method" : "field", " name \"", member.name, "\" with signature \"",
            member.descriptor, "\"");
  }

  static bool has_one_visibility(const Member& member) { return std::popcount(member.flags & 7) <= 1; }

  void parse_field(Field& field) {
    parse_member(field, false);
    const bool is_constant =
        field.has(Access::is_public) && field.has(Access::is_static) && field.has(Access::is_final) &&
        !field.has(Access::is_transient | (_file.major_version >= 49 ? Access::is_enum : 0U));
    if (!has_one_visibility(field) || (field.has(Access::is_final) && field.has(Access::is_volatile)) ||
        (_file.has(Access::is_interface) && !is_constant)) {
      fail("ClassFormatError", "Illegal field modifiers in class ", _file.this_name, ": ",
           in_hex(field.flags));
    }
    parse_attributes([&](Symbol name) {
      if (name != "ConstantValue" || !field.has(Access::is_static)) return parse_annotation(name, field);
      field.initial_value = u2();
      const Symbol type = field.descriptor;
      const Constant::Tag tag = type == "Ljava/lang/String;" ? Constant::string
                                : is_reference(type)         ? Constant::unused
                                : type == "J"                ? Constant::int64
                                : type == "D"                ? Constant::float64
                                : type == "F"                ? Constant::float32
                                                             : Constant::integer;
      require(_file.constant(field.initial_value).tag == tag, "Inconsistent constant value type");
      return true;
    });
  }

  bool has_legal_modifiers(const Method& method) const {
    using enum Access::Flag;
    const int version = _file.major_version;
    const unsigned later_needs_body = version < 49   ? 0U
                                      : version < 61 ? is_synchronized | is_strict
                                                     : +is_synchronized;
    if (method.has(is_abstract) &&
        method.has(is_private | is_static | is_final | is_native | later_needs_body))
      return false;
    if (!_file.has(is_interface)) {
      const unsigned not_for_constructor = is_static | is_final | is_synchronized | is_native | is_abstract |
                                           (version >= 49 ? +is_bridge : 0U);
      return has_one_visibility(method) && !(method.is_constructor() && method.has(not_for_constructor));
    }
    if (method.is_constructor()) return false;
    if (version < 52)
      return method.has(is_public) && method.has(is_abstract) && (version < 49 || !method.has(is_protected));
    return method.has(is_public) != method.has(is_private) &&
           !method.has(is_protected | is_final | is_native | is_synchronized);
  }

  void parse_method(Method& method) {
    parse_member(method, true);
    if (method.name == "<clinit>") {
      require(_file.major_version < 51 || method.has(Access::is_static), "Method <clinit> is not static");
      method.flags = Access::is_static;
    } else if (!_settings.is_trusted && !has_legal_modifiers(method)) {
      fail("ClassFormatError", "Method ", method.name, " in class ", _file.this_name,
           " has illegal modifiers: ", in_hex(method.flags));
    }
    require(_settings.is_trusted || method.argument_slots() <= 255, "Too many arguments in method signature");
    parse_attributes([&](Symbol name) { return parse_method_attribute(name, method); });
    if (method.has(Access::is_native | Access::is_abstract)) {
      require(method.bytecodes.empty(), "Code attribute in native or abstract methods");
      method.max_locals = method.argument_slots();
    } else {
      require(!method.bytecodes.empty(), "Absent Code attribute in method that is not native or abstract");
    }
    if (_settings.is_privileged && !method.annotations.empty()) read_vm_annotations(method);
  }

  bool parse_method_attribute(Symbol name, Method& method) {
    if (name == "Code") {
      parse_code(method);
    } else if (name == "Exceptions") {
      method.exceptions = class_list();
    } else if (name == "MethodParameters") {
      method.parameters.emplace();
      for (std::uint64_t n = number(1); n > 0; n--) method.parameters->push_back({u2(), u2()});
    } else if (name == "RuntimeVisibleParameterAnnotations") {
      method.parameter_annotations = take(_rest.size());
    } else if (name == "AnnotationDefault") {
      method.annotation_default = take(_rest.size());
    } else {
      return parse_annotation(name, method);
    }
    return true;
  }

  void parse_code(Method& method) {
    method.max_stack = u2();
    method.max_locals = u2();
    const std::uint64_t size = number(4);
    require(size > 0 && size <= 0xffff, "Invalid method Code length ", size);
    method.bytecodes = take(size);
    const int length = static_cast<int>(size);
    for (unsigned n = counted(method.handlers); n > 0; n--) {
      const int from = u2(), to = u2(), target = u2();
      require(from < to && to <= length && target < length, "Illegal exception table range");
      method.handlers.push_back({from, to, target, index_of(Constant::klass, true)});
    }
    require(_settings.is_trusted || method.argument_slots() <= method.max_locals,
            "Arguments can't fit into locals");
    parse_code_attributes(method);
  }

  void parse_code_attributes(Method& method) {
    std::vector<Method::Variable> generic_variables;
    parse_attributes([&](Symbol name) {
      if (name == "StackMapTable" && _file.major_version >= 50) {
        method.stack_map = take(_rest.size());
      } else if (name == "LineNumberTable") {
        for (unsigned n = counted(method.lines); n > 0; n--) {
          method.lines.push_back({u2(), u2()});
          require(method.lines.back().bci < method.bytecodes.size(), "Invalid pc in LineNumberTable");
        }
      } else if (name == "LocalVariableTable") {
        for (unsigned n = counted(method.variables); n > 0; n--)
          method.variables.push_back(parse_variable(method, false));
      } else if (name == "LocalVariableTypeTable" && _file.major_version >= 49) {
        for (unsigned n = u2(); n > 0; n--) generic_variables.push_back(parse_variable(method, true));
      } else {
        return false;
      }
      return true;
    });
    if (_settings.is_trusted || method.variables.empty()) return;
    const std::set<Method::Variable> known(method.variables.begin(), method.variables.end());
    require(known.size() == method.variables.size() || _file.major_version < 49,
            "Duplicated LocalVariableTable entry");
    for (const Method::Variable& variable : generic_variables)
      require(known.contains(variable), "LVTT entry for '", variable.name, "' does not match any LVT entry");
  }

  Method::Variable parse_variable(const Method& method, bool has_generic_type) {
    const int from = u2(), to = from + u2();
    const Symbol name = utf8(u2()), type = utf8(u2());
    const int slot = u2(), last_slot = !has_generic_type && (type == "J" || type == "D") ? slot + 1 : slot;
    require(from < std::ssize(method.bytecodes) && to <= std::ssize(method.bytecodes),
            "Invalid range in LocalVariableTable");
    require(last_slot < method.max_locals, "Invalid index ", slot, " in LocalVariableTable");
    check_member(name, has_generic_type ? "I" : type, false);
    return {from, to, slot, name};
  }

  // The JDK marks some of its methods for the VM.
  void read_vm_annotations(Method& method) {
    const std::string_view after = std::exchange(_rest, method.annotations);
    for (unsigned n = u2(); n > 0; n--) {
      const Symbol type = skip_annotation();
      if (type == "Ljdk/internal/reflect/CallerSensitive;") method.flags |= Access::is_caller_sensitive;
      if (type == "Ljdk/internal/vm/annotation/Hidden;") method.flags |= Access::is_hidden;
      if (type == "Ljava/lang/invoke/LambdaForm$Compiled;") method.flags |= Access::is_lambda_form;
    }
    _rest = after;
  }

  Symbol skip_annotation(int depth = 0) {
    const Symbol type = utf8(u2());
    for (unsigned n = u2(); n > 0; n--) {
      take(2);  // The name of an element.
      skip_annotation_value(depth);
    }
    return type;
  }

  void skip_annotation_value(int depth) {
    require(depth < 100, "Annotations nested too deeply");
    const char tag = take(1)[0];
    if (tag == '@') {
      skip_annotation(depth + 1);
    } else if (tag == '[') {
      for (unsigned n = u2(); n > 0; n--) skip_annotation_value(depth + 1);
    } else {
      take(tag == 'e' ? 4 : 2);
    }
  }

  bool parse_class_attribute(Symbol name) {
    if (name == "SourceFile") {
      _file.source_file = utf8(u2());
    } else if (name == "BootstrapMethods" && _file.major_version >= 51) {
      for (unsigned n = u2(); n > 0; n--) {
        std::vector<std::uint16_t>& indexes =
            _file.bootstrap_methods.emplace_back(1, index_of(Constant::method_handle));
        for (unsigned count = u2(); count > 0; count--)
          require(_file.constant(indexes.emplace_back(u2())).is_loadable(), "Bad bootstrap method argument");
      }
    } else if (name == "InnerClasses") {
      parse_inner_classes();
    } else if (name == "EnclosingMethod" && _file.major_version >= 49) {
      _file.enclosing_class = index_of(Constant::klass);
      _file.enclosing_method = index_of(Constant::name_and_type, true);
    } else if (name == "NestHost" && _file.major_version >= 55) {
      require(!std::exchange(_names_nest, true), "Conflicting NestMembers and NestHost attributes");
      _file.nest_host_index = index_of(Constant::klass);
    } else if (name == "NestMembers" && _file.major_version >= 55) {
      require(!std::exchange(_names_nest, true), "Conflicting NestHost and NestMembers attributes");
      _file.nest_members = class_list();
    } else if (name == "PermittedSubclasses" && _file.major_version >= 61) {
      require(!_file.has(Access::is_final), "PermittedSubclasses attribute in final class");
      _file.permitted_subclasses = class_list();
    } else if (name == "Record" && _file.major_version >= 60) {
      _file.record_components.emplace();
      for (unsigned n = u2(); n > 0; n--) parse_record_component(_file.record_components->emplace_back());
    } else {
      return false;
    }
    return true;
  }

  void parse_inner_classes() {
    std::set<std::tuple<unsigned, unsigned, const char*, unsigned>> seen;
    for (unsigned n = counted(_file.inner_classes); n > 0; n--) {
      const ClassFile::InnerClass entry{index_of(Constant::klass), index_of(Constant::klass, true),
                                        utf8_or_none(u2()), u2()};
      _file.inner_classes.push_back(entry);
      if (_settings.is_trusted) continue;
      require(entry.inner != entry.outer, "Class is both outer and inner class");
      require(entry.outer == 0 || !class_name(entry.outer).starts_with('['),
              "Outer class is an array class in InnerClasses attribute");
      check_class_modifiers({entry.flags & ~Access::is_super});
      const bool is_new =
          seen.emplace(entry.inner, entry.outer, entry.simple_name.data(), entry.flags).second;
      require(is_new || _file.major_version < 49, "Duplicate entry in InnerClasses");
    }
  }

  void parse_record_component(Member& component) {
    component.name = utf8(u2());
    component.descriptor = utf8(u2());
    check_member(component.name, component.descriptor, false);
    parse_attributes([&](Symbol name) { return parse_annotation(name, component); });
  }

  std::string_view _rest;
  const ParserSettings& _settings;
  ClassFile _file;
  std::set<std::pair<Symbol, Symbol>> _members;  // And the interfaces, with no descriptor.
  bool _names_nest = false;
};

}  // namespace

ClassFile parse_class_file(std::string_view bytes, Symbol name, const ParserSettings& settings) {
  return ClassFileParser(bytes, name, settings).parse();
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
  const Line* best = nullptr;
  for (const Line& line : lines) {
    if (line.bci <= bci && (best == nullptr || line.bci >= best->bci)) best = &line;
  }
  return best != nullptr ? best->number : has(is_native) ? -2 : -1;
}

}  // namespace jvm
