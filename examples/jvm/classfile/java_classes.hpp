// The classes of java.base that the VM itself knows, and the fields of theirs that it reads and writes.
#pragma once

#include "oops/klass.hpp"

namespace jvm {

// Those that are needed before any Java code can run, or too often to look up by name.
struct VmClasses {
  Klass *Object, *Cloneable, *Serializable, *Class, *String, *Thread, *Throwable, *Reference, *MethodHandle;
};
extern VmClasses vm_classes;

namespace vmClasses {
// Loads them, and gives each its mirror, which no class can have before java.lang.Class is there.
void resolve_all();
}  // namespace vmClasses

// A class of the boot loader, loaded if need be. A collection point.
Klass& boot_class(Symbol name);

// The class of a primitive type, by its letter in a descriptor.
Klass& primitive_class(char letter);

// False for null. No collection point.
bool is_instance(Ref object, Symbol boot_class_name);

// Adds the fields in which the VM keeps its own data, such as the Klass of a java.lang.Class.
void inject_fields(ClassFile& file);

// A field of a boot class that is loaded. It is looked up at its first use. No collection point.
class KnownField {
 public:
  constexpr KnownField(const char* class_name, const char* name) : _class_name(class_name), _name(name) {}
  bool exists() const;  // Some are in only some releases.

  Place in(Ref object) const {
    const size_t offset = _offset.load(std::memory_order_relaxed);
    return {object, offset != 0 ? offset : look_up()};
  }

 private:
  size_t look_up() const;
  const char *_class_name, *_name;
  mutable std::atomic<size_t> _offset = 0;
};

template <typename T = Ref>
struct JavaField : KnownField {
  using KnownField::KnownField;
  T get(Ref object) const { return in(object).template load<T>(); }
  void set(const Ref& object, const T& value) const { in(object).store_volatile(value); }
};

// Sets a field that is written too seldom to deserve a JavaField.
template <typename T>
void set_field(const Ref& object, Symbol name, const T& value) {
  const Field& field = *klass_of(object).find_field(name);
  place_of(field, object).store_as(field.descriptor[0], to_slot(value));
}

// ---- Strings ----

Local new_string(std::u16string_view text);
Local new_string(std::string_view utf8);
inline Local new_string_or_null(std::string_view utf8) {
  return utf8.data() != nullptr ? new_string(utf8) : Local();
}
Local new_string_array(const std::vector<std::string>& texts);
size_t string_length(Ref string);
std::u16string utf16_of(Ref string, size_t from = 0, size_t count = SIZE_MAX);
std::string utf8_of(Ref string);  // In modified UTF-8.

// The one String with this text. If there is none yet, that is `candidate`, or else a new one.
Local intern_string(const std::u16string& text, const Ref& candidate = {});
inline Local intern_symbol(Symbol text) { return intern_string(to_utf16(text)); }

// ---- Boxes ----

struct Number {
  char type;  // As in a descriptor.
  Slot bits;
};
Local box(Number number);
std::optional<Number> unbox(Ref object);  // Nothing for null, and for an object that is no box.

// ---- A class's mirror: the java.lang.Class that Java sees ----

namespace java_lang_Class {
inline constinit const JavaField<Klass*> klass{"java/lang/Class", "vm_klass"};
inline constinit const JavaField<> protection_domain{"java/lang/Class", "protectionDomain"};
inline constinit const JavaField<> signers{"java/lang/Class", "signers"};
inline constinit const JavaField<> class_data{"java/lang/Class", "classData"};
inline constinit const JavaField<> module{"java/lang/Class", "module"};
inline constinit const JavaField<> name{"java/lang/Class", "name"};

// Null while java.lang.Class itself is not loaded. A collection point.
Local create_mirror(Klass& klass);

// The classes that were loaded before java.base had its java.lang.Module get it now.
void set_module_of_early_classes(Ref base_module);
}  // namespace java_lang_Class

inline Klass& klass_from_mirror(Ref mirror) { return *java_lang_Class::klass.get(not_null(mirror)); }
Local mirror_array(const std::vector<Klass*>& classes);

}  // namespace jvm
