#include "classfile/loader_constraints.hpp"

#include "classfile/java_classes.hpp"

namespace jvm {

// The loaders that must agree on a name share one of these, directly or through `merged_into`. It points to
// no loader, and only weakly to its class, so it keeps nothing from being unloaded.
struct LoaderConstraint {
  minispot::Weak mirror;  // Null until one of the loaders has the class.
  std::shared_ptr<LoaderConstraint> merged_into;
};

namespace {

using SharedConstraint = std::shared_ptr<LoaderConstraint>;

SharedConstraint constraint_on(ClassLoaderData& loader, Symbol name) {
  const auto found = loader.constraints.find(name);
  if (found == loader.constraints.end()) return nullptr;
  SharedConstraint& constraint = found->second;
  while (constraint->merged_into != nullptr) constraint = SharedConstraint(constraint->merged_into);
  return constraint;
}

// The class that the loader has under the name, or that it is bound to.
Ref promised_mirror(ClassLoaderData& loader, Symbol name, const SharedConstraint& constraint) {
  if (const Klass* klass = loader.find_loaded(name)) return klass->mirror;
  return constraint != nullptr ? constraint->mirror.get() : Ref();
}

// False if the two already disagree.
bool bind_loaders(Symbol name, ClassLoaderData& first, ClassLoaderData& second) {
  const Klass* const loaded = first.find_loaded(name);
  if (loaded != nullptr && loaded == second.find_loaded(name)) return true;

  const std::lock_guard locked(constraints_lock);
  const SharedConstraint ours = constraint_on(first, name), theirs = constraint_on(second, name);
  const Ref our_mirror = promised_mirror(first, name, ours),
            their_mirror = promised_mirror(second, name, theirs);
  if (!our_mirror.is_null() && !their_mirror.is_null()) return our_mirror == their_mirror;

  SharedConstraint both = theirs != nullptr ? theirs : ours;
  if (both == nullptr) both = std::make_shared<LoaderConstraint>();
  if (ours != nullptr && ours != both) ours->merged_into = both;
  both->mirror = minispot::Weak(our_mirror.is_null() ? their_mirror : our_mirror);
  first.constraints[std::string(name)] = both;
  second.constraints[std::string(name)] = both;
  return true;
}

// The first class in the descriptor for which `test` holds, or an empty name. Only the JDK may define a class
// whose name starts with "java/", so all loaders agree on those.
Symbol find_constrainable_class(Symbol descriptor, const auto& test) {
  for (size_t start = 0; (start = descriptor.find('L', start)) != Symbol::npos;) {
    const size_t end = descriptor.find(';', start);
    const Symbol name = descriptor.substr(start + 1, end - start - 1);
    if (!name.starts_with("java/") && test(name)) return name;
    start = end;
  }
  return {};
}

// The first class in the descriptor on which the loaders of two classes disagree.
std::optional<std::string> find_disagreement(Symbol descriptor, const Klass& first, const Klass& second) {
  if (first.loader == second.loader) return std::nullopt;
  const Symbol name = find_constrainable_class(
      descriptor, [&](Symbol each) { return !bind_loaders(each, *first.loader, *second.loader); });
  return name.empty() ? std::nullopt : std::optional(external_name(name));
}

std::string both_origins(const Klass& first, const Klass& second) {
  return concat(" (", describe_origin_of(first), "; ", describe_origin_of(second), ")");
}

}  // namespace

bool names_constrainable_class(Symbol descriptor) {
  return !find_constrainable_class(descriptor, [](Symbol) { return true; }).empty();
}

void apply_loader_constraint(ClassLoaderData& loader, const Klass& klass) {
  const SharedConstraint constraint = constraint_on(loader, klass.this_name);
  if (constraint == nullptr) return;
  const Ref promised = constraint->mirror.get();
  if (promised.is_null()) {
    constraint->mirror = minispot::Weak(klass.mirror);
  } else if (promised != klass.mirror) {
    const Klass& other = klass_from_mirror(promised);
    fail("LinkageError", "loader constraint violation: loader ", loader.name_and_id(), " wants to load ",
         klass.kind_name(), " ", klass.name(), ". A different ", other.kind_name(),
         " with the same name was previously loaded by ", other.loader->name_and_id(), ". (",
         describe_origin_of(other), ")");
  }
}

void constrain_field_use(const Klass& user, const Field& field) {
  const Klass& holder = *field.holder;
  const std::optional<std::string> type = find_disagreement(field.descriptor, user, holder);
  if (!type) return;
  fail("LinkageError", "loader constraint violation: when resolving field \"", field.name, "\" of type ",
       *type, ", the class loader ", user.loader->name_and_id(), " of the current class, ", user.name(),
       ", and the class loader ", holder.loader->name_and_id(), " for the field's defining ",
       holder.kind_name(), ", ", holder.name(), ", have different Class objects for type ", *type,
       both_origins(user, holder));
}

void constrain_method_use(const Klass& user, const Method& method) {
  const Klass& holder = *method.holder;
  const std::optional<std::string> type = find_disagreement(method.descriptor, user, holder);
  if (!type) return;
  fail("LinkageError", "loader constraint violation: when resolving ",
       holder.has(Access::is_interface) ? "interface method " : "method ", describe(method),
       " the class loader ", user.loader->name_and_id(), " of the current class, ", user.this_name,
       ", and the class loader ", holder.loader->name_and_id(), " for the method's defining class, ",
       holder.this_name, ", have different Class objects for the type ", internal_name(*type),
       " used in the signature", both_origins(user, holder));
}

void constrain_override(const Klass& klass, const Method& selected, const Method& overridden) {
  const Klass &ours = *selected.holder, &theirs = *overridden.holder;
  const std::optional<std::string> type = find_disagreement(selected.descriptor, ours, theirs);
  if (!type) return;
  const std::string ending =
      concat(" have different Class objects for the type ", *type, " used in the signature");
  if (theirs.has(Access::is_interface)) {
    fail("LinkageError", "loader constraint violation in interface itable initialization for class ",
         klass.name(), ": when selecting method ", describe(overridden), " the class loader ",
         theirs.loader->name_and_id(), " for super interface ", theirs.name(), ", and the class loader ",
         ours.loader->name_and_id(), " of the selected method's ", ours.kind_name(), ", ", ours.name(),
         ending, both_origins(theirs, ours));
  }
  fail("LinkageError", "loader constraint violation for class ", klass.name(),
       ": when selecting overriding method ", describe(selected), " the class loader ",
       ours.loader->name_and_id(), " of the selected method's type ", ours.name(), " and the class loader ",
       theirs.loader->name_and_id(), " for its super type ", theirs.name(), ending,
       both_origins(ours, theirs));
}

}  // namespace jvm
