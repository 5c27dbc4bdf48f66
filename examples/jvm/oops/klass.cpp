// Creating a class: the layout of its instances, its static fields and its place among its supertypes.

#include "oops/klass.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "classfile/class_loader_data.hpp"
#include "classfile/class_unloading.hpp"
#include "classfile/java_classes.hpp"
#include "compiler/compile_broker.hpp"

namespace jvm {
namespace {

using minispot::Layout;

constexpr Symbol reference_class = "java/lang/ref/Reference";

// The collector itself clears a Reference's `referent`, and links it into the pending list by `discovered`.
Layout inherited_layout(const ClassFile& file, const Klass* super) {
  using enum Layout::Strength;
  if (super == nullptr) return {};
  const Symbol name = file.this_name;
  if (name == reference_class) return Layout::reference(weak_reference);
  if (name == "java/lang/ref/SoftReference") return super->layout().as_reference(soft_reference);
  if (name == "java/lang/ref/FinalReference") return super->layout().as_reference(final_reference);
  if (name == "java/lang/ref/PhantomReference") return super->layout().as_reference(phantom_reference);
  return super->layout();
}

size_t add_reference_field(const ClassFile& file, const Field& field, Layout& layout) {
  if (file.this_name == reference_class && field.name == "referent") return Layout::key;
  if (file.this_name == reference_class && field.name == "discovered") return Layout::value;
  return layout.add_reference();
}

// The references come first, and then the numbers from the largest down, so that no gaps are left.
Layout lay_out(ClassFile& file, const Klass* super) {
  Layout layout = inherited_layout(file, super);
  for (const unsigned bytes : {0U, 8U, 4U, 2U, 1U}) {
    for (Field& field : file.fields) {
      if (field.has(Access::is_static)) continue;
      if (bytes != (is_reference(field.descriptor) ? 0 : primitive(field.descriptor[0]).bytes)) continue;
      field.offset = header_bytes + (bytes > 0 ? layout.add_raw(bytes)
                                               : add_reference_field(file, field, layout) * sizeof(Slot));
    }
  }
  return layout;
}

}  // namespace

Klass::Klass(Parts parts, Layout layout, uint8_t tag)
    : Class(std::move(parts.name), std::move(layout), tag),
      ClassFile(std::move(parts.file)),
      loader(&parts.loader),
      module(parts.module),
      lifetime(parts.lifetime),
      can_be_unloaded(lifetime == Lifetime::own || !loader->is_permanent()),
      super(parts.super),
      interfaces(std::move(parts.interfaces)),
      _text(std::move(parts.text)),
      _has_other_subtypes(has(is_interface)) {
  if (super != nullptr) _superclasses = super->_superclasses;
  _depth = _superclasses.size();
  _superclasses.push_back(this);

  const auto add_interface = [&](Klass* interface) {
    if (std::ranges::count(_itable, interface, &ItableEntry::interface) > 0) return;
    _itable.push_back(
        {interface, has(is_interface) ? nullptr : std::make_unique<Method*[]>(interface->methods.size())});
  };
  for (Klass* direct : interfaces) add_interface(direct);
  for (const Klass* direct : interfaces) {
    for (const ItableEntry& entry : direct->_itable) add_interface(entry.interface);
  }
  if (super == nullptr) return;
  for (const ItableEntry& entry : super->_itable) add_interface(entry.interface);
  vtable = super->vtable;
}

// The class's loader and supertypes may be gone by now, so this must not look at them.
Klass::~Klass() {
  for (const Method& method : methods) {
    if (method.code != nullptr) CompileBroker::free_code(*method.code);
    delete method.code;
  }
}

// From here on the class belongs to its mirror.
Klass& Klass::give_mirror(std::unique_ptr<Klass> made, Local& mirror) {
  mirror = java_lang_Class::create_mirror(*made);
  Klass& klass = *made.release();
  watch_for_unloading(klass);
  if (klass.lifetime == Lifetime::permanent) new_permanent_place(mirror);
  return klass;
}

Place Klass::new_place(const Ref& value) {
  static constinit const JavaField<> held{"java/lang/Class", "vm_places"};
  if (lifetime == Lifetime::permanent) return new_permanent_place(value);
  return _places.add(value, [&](Ref array) { held.set(mirror, array); });
}

void Klass::place_static_fields() {
  for (Field& field : fields) {
    if (!field.has(is_static)) continue;
    const Place place = is_reference(field.descriptor)
                            ? new_place()
                            : Place{{}, reinterpret_cast<size_t>(&field.static_number)};
    field.static_base = place.base.bits();
    field.offset = place.offset;
  }
}

Klass& Klass::create(Parts parts, Local& mirror) {
  if (parts.lifetime != Lifetime::permanent) make_room_for_class(parts.text->size());
  Layout layout = lay_out(parts.file, parts.super);
  Klass& klass = give_mirror(
      std::unique_ptr<Klass>(new Klass(std::move(parts), std::move(layout), tag_of_references)), mirror);
  for (Field& field : klass.fields) field.holder = &klass;
  for (Method& method : klass.methods) {
    method.holder = &klass;
    method.flags |= klass.flags & is_hidden;
    method.table_index = static_cast<size_t>(&method - klass.methods.data());
  }
  klass.place_static_fields();
  klass.build_vtable();

  // A finalize() that only returns is not worth running.
  const Method* const finalize = klass.declared_method("finalize", "()V");
  klass.has_finalizer = finalize != nullptr && finalize->is_virtual()
                            ? finalize->bytecodes.size() != 1
                            : klass.super != nullptr && klass.super->has_finalizer;
  return klass;
}

Klass& Klass::make_primitive(const Primitive& type) {
  std::unique_ptr<Klass> made(
      new Klass({.name = std::string(type.name), .loader = boot_loader(), .module = &java_base()}, {},
                tag_of_references));
  made->flags = is_public | is_final | is_abstract;
  made->this_name = type.name;
  made->primitive = &type;
  made->_state = State::initialized;
  Local mirror;
  return give_mirror(std::move(made), mirror);
}

Klass& Klass::array_class() {
  if (Klass* known = _array_class.load(std::memory_order_acquire)) return *known;

  auto descriptor = std::make_unique<const std::string>("[" + type_descriptor());
  if (descriptor->find_first_not_of('[') > 255 || *descriptor == "[V") fail("IllegalArgumentException");
  const uint8_t tag = primitive != nullptr ? tag_of_array(*primitive) : tag_of_references;
  std::string array_name = is_instance_class() ? concat("[L", name(), ";")
                           : is_array()        ? "[" + name()
                                               : *descriptor;
  std::unique_ptr<Klass> made(new Klass({std::move(array_name),
                                         std::move(descriptor),
                                         {},
                                         *loader,
                                         module,
                                         lifetime,
                                         vm_classes.Object,
                                         {vm_classes.Cloneable, vm_classes.Serializable}},
                                        {}, tag));
  made->flags = (flags & is_public) | is_final | is_abstract;
  made->this_name = *made->_text;
  made->element = this;
  made->_has_other_subtypes = primitive == nullptr;
  made->_state = State::initialized;
  Local array_mirror;
  Klass& klass = give_mirror(std::move(made), array_mirror);
  new_place(array_mirror);  // Its mirror points back to this one's, so the two live and die together.

  // Threads may race to here. The loser's class is never seen.
  static std::mutex lock;
  const std::lock_guard locked(lock);
  if (_array_class == nullptr) {
    if (primitive != nullptr) klass.claim_tag(tag);
    _array_class = &klass;
  }
  return *_array_class;
}

const char* Klass::kind_name() const {
  if (has(is_interface)) return "interface";
  return has(is_abstract) ? "abstract class" : "class";
}

std::string Klass::type_descriptor() const {
  if (primitive != nullptr) return {primitive->letter};
  return is_array() ? std::string(this_name) : concat("L", this_name, ";");
}

const ClassFile::InnerClass* Klass::own_inner_class_entry() const {
  for (const InnerClass& entry : inner_classes) {
    if (constants[entry.inner].text == this_name) return &entry;
  }
  return nullptr;
}

// The flags of a nested class cannot say "private" or "static", so an attribute has those of the source.
int Klass::java_modifiers() const {
  if (is_array()) return (element->java_modifiers() & 7) | static_cast<int>(is_final | is_abstract);
  const InnerClass* const entry = own_inner_class_entry();
  return static_cast<int>((entry != nullptr ? entry->flags : flags) & 0x7fff & ~is_super);
}

bool Klass::is_other_subtype_of(const Klass& other) const {
  if (other.is_array()) return is_array() && element->is_subtype_of(*other.element);
  for (const ItableEntry& entry : _itable) {
    if (entry.interface == &other) return true;
  }
  return false;
}

}  // namespace jvm
