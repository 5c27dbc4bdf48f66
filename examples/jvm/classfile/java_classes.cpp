#include "classfile/java_classes.hpp"

#include <algorithm>
#include <minispot/java_services.hpp>
#include <mutex>
#include <unordered_map>

#include "classfile/system_dictionary.hpp"

namespace jvm {

VmClasses vm_classes;

static Klass* primitive_classes[std::size(primitives)];

// Those whose mirrors have no module yet.
static std::mutex early_classes_lock;
static auto& early_classes = *new std::vector<Klass*>;

Klass& boot_class(Symbol name) { return load_class(name, boot_loader()); }

Klass& primitive_class(char letter) { return *primitive_classes[&primitive(letter) - primitives]; }

bool is_instance(Ref object, Symbol boot_class_name) {
  const Klass* const klass = boot_loader().find_loaded(boot_class_name);
  return klass != nullptr && !object.is_null() && klass_of(object).is_subtype_of(*klass);
}

void vmClasses::resolve_all() {
  const minispot::BootStep step("vmClasses::resolve_all");
  vm_classes.Object = &boot_class("java/lang/Object");
  vm_classes.Serializable = &boot_class("java/io/Serializable");
  vm_classes.String = &boot_class("java/lang/String");
  vm_classes.Class = &boot_class("java/lang/Class");
  for (Klass* klass : std::exchange(early_classes, {}))
    new_permanent_place(java_lang_Class::create_mirror(*klass));

  vm_classes.Cloneable = &boot_class("java/lang/Cloneable");
  for (const Primitive& type : primitives)
    primitive_classes[&type - primitives] = &Klass::make_primitive(type);
  vm_classes.Throwable = &boot_class("java/lang/Throwable");
  vm_classes.Reference = &boot_class("java/lang/ref/Reference");
  vm_classes.Thread = &boot_class("java/lang/Thread");
  vm_classes.MethodHandle = &boot_class("java/lang/invoke/MethodHandle");
}

// ---- Fields ----

void inject_fields(ClassFile& file) {
  static constexpr struct {
    Symbol holder, name, descriptor;
  } wanted[] = {
      {"java/lang/Class", "vm_klass", "J"},
      {"java/lang/Class", "vm_places", "Ljava/lang/Object;"},
      {"java/lang/Class", "protectionDomain", "Ljava/lang/Object;"},  // JDK 25 declares these two itself.
      {"java/lang/Class", "signers", "Ljava/lang/Object;"},
      {"java/lang/ClassLoader", "vm_loader_data", "J"},
      {"java/lang/ClassLoader", "vm_places", "Ljava/lang/Object;"},
      {"java/lang/StackFrameInfo", "vm_site", "J"},
      {"java/lang/invoke/MemberName", "vm_target", "J"},
      {"jdk/internal/vm/StackChunk", "vm_words", "Ljava/lang/Object;"},
      {"jdk/internal/vm/StackChunk", "vm_references", "Ljava/lang/Object;"},
  };
  for (const auto& [holder, name, descriptor] : wanted) {
    if (holder != file.this_name || std::ranges::count(file.fields, name, &Field::name) > 0) continue;
    Field& field = file.fields.emplace_back();
    field.flags = Access::is_private | Access::is_injected;
    field.name = name;
    field.descriptor = descriptor;
  }
}

bool KnownField::exists() const {
  Klass* const holder = boot_loader().find_loaded(_class_name);
  return _offset != 0 || (holder != nullptr && holder->find_field(_name) != nullptr);
}

size_t KnownField::look_up() const {
  if (!exists()) fail("NoSuchFieldError", _class_name, ".", _name);
  return _offset = boot_loader().find_loaded(_class_name)->find_field(_name)->offset;
}

// ---- Strings ----

// A String has one byte for each character if all are in Latin-1, and else two. The coder is 0 or 1.
static constinit const JavaField<> string_value{"java/lang/String", "value"};
static constinit const JavaField<uint8_t> string_coder{"java/lang/String", "coder"};

Local new_string(std::u16string_view text) {
  const bool is_wide = std::ranges::any_of(text, [](char16_t unit) { return unit > 0xff; });
  const Local bytes = new_array_of(primitive_class('B'), text.size() << is_wide);
  if (is_wide) {
    std::ranges::copy(text, elements_of<char16_t>(bytes).data());
  } else {
    std::ranges::transform(text, elements_of<uint8_t>(bytes).data(),
                           [](char16_t unit) { return static_cast<uint8_t>(unit); });
  }
  Local string = minispot::allocate(vm_classes.String->instance());
  string_value.in(string).store<Ref>(bytes);
  string_coder.in(string).store<uint8_t>(is_wide);
  return string;
}

Local new_string(std::string_view utf8) { return new_string(to_utf16(utf8)); }

Local new_string_array(const std::vector<std::string>& texts) {
  return array_from(*vm_classes.String, texts, [](const std::string& text) { return new_string(text); });
}

size_t string_length(Ref string) {
  return string_value.get(not_null(string)).bytes().size() >> string_coder.get(string);
}

std::u16string utf16_of(Ref string, size_t from, size_t count) {
  count = std::min(count, string_length(string) - from);
  const Ref bytes = string_value.get(string);
  if (string_coder.get(string) != 0) return {elements_of<char16_t>(bytes).data() + from, count};
  const std::span<uint8_t> narrow = elements_of<uint8_t>(bytes).subspan(from, count);
  return {narrow.begin(), narrow.end()};
}

std::string utf8_of(Ref string) { return to_modified_utf8(utf16_of(string)); }

// The table holds its strings weakly. It drops the entries of dead ones each time it has doubled.
Local intern_string(const std::u16string& text, const Ref& candidate) {
  static std::mutex lock;
  static auto& table = *new std::unordered_map<std::u16string, minispot::Weak>;
  static size_t size_to_clean_at = 1 << 14;

  const Local fresh = candidate.is_null() ? new_string(text) : Local(candidate);
  const std::lock_guard locked(lock);
  if (table.size() >= size_to_clean_at) {
    std::erase_if(table, [](const auto& entry) { return entry.second.get().is_null(); });
    size_to_clean_at = std::max(size_to_clean_at, 2 * table.size());
  }
  minispot::Weak& entry = table[text];
  if (entry.get().is_null()) entry = minispot::Weak(fresh);
  return entry.get();
}

// ---- Boxes ----

Local box(Number number) {
  Local object = boot_class(primitive(number.type).box).new_instance();
  set_field(object, "value", number.bits);
  return object;
}

std::optional<Number> unbox(Ref object) {
  if (object.is_null()) return std::nullopt;
  Klass& klass = klass_of(object);
  const Primitive* const type = std::ranges::find(primitives, klass.this_name, &Primitive::box);
  if (type == std::end(primitives) || type->bytes == 0) return std::nullopt;
  return Number{type->letter, place_of(*klass.declared_field("value"), object).load_as(type->letter)};
}

// ---- Mirrors ----

Local java_lang_Class::create_mirror(Klass& of) {
  static constinit const JavaField<> class_loader{"java/lang/Class", "classLoader"};
  static constinit const JavaField<> component_type{"java/lang/Class", "componentType"};
  static constinit const JavaField<uint16_t> modifiers{"java/lang/Class", "modifiers"};
  static constinit const JavaField<bool> is_primitive{"java/lang/Class", "primitive"};

  if (of.lifetime == Klass::Lifetime::permanent && java_base().object.load<Ref>().is_null()) {
    const std::lock_guard locked(early_classes_lock);
    early_classes.push_back(&of);
  }
  if (vm_classes.Class == nullptr) return {};
  const Ref mirror = minispot::allocate_pinned(vm_classes.Class->instance());
  of.mirror = mirror;
  klass.set(mirror, &of);
  class_loader.set(mirror, of.loader->object());
  module.set(mirror, module_object_of(of));
  if (of.is_array()) component_type.set(mirror, of.element->mirror);
  if (modifiers.exists()) modifiers.set(mirror, static_cast<uint16_t>(of.java_modifiers()));
  if (of.primitive != nullptr && is_primitive.exists()) is_primitive.set(mirror, true);
  return mirror;
}

void java_lang_Class::set_module_of_early_classes(Ref base_module) {
  const std::lock_guard locked(early_classes_lock);
  for (const Klass* early : std::exchange(early_classes, {})) {
    if (!early->mirror.is_null()) module.set(early->mirror, base_module);
  }
}

Local mirror_array(const std::vector<Klass*>& classes) {
  return array_from(*vm_classes.Class, classes, [](const Klass* klass) { return klass->mirror; });
}

}  // namespace jvm
