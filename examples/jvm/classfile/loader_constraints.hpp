// Two loaders may each have a class of the same name. If code of the one passes such an object to code of the
// other, both must mean the same class, or each would read the object by its own layout. A *loader
// constraint* is that promise, made when a member is linked and kept when a class is loaded, whichever comes
// first. Section 5.3.4 of the JVM specification has the rules. Nothing here is a collection point.
#pragma once

#include "classfile/class_loader_data.hpp"

namespace jvm {

// Guards every constraint, and each addition to a loader's classes. It is taken before a loader's own lock.
inline std::mutex constraints_lock;

// The loader is about to know this class by its name, and the caller has the lock. Throws LinkageError.
void apply_loader_constraint(ClassLoaderData& loader, const Klass& klass);

// Whether two loaders could disagree on a class in the descriptor.
bool names_constrainable_class(Symbol descriptor);

// These bind both loaders to agree on each class in the member's descriptor. They throw LinkageError.
void constrain_field_use(const Klass& user, const Field& field);
void constrain_method_use(const Klass& user, const Method& method);
void constrain_override(const Klass& klass, const Method& selected, const Method& overridden);

}  // namespace jvm
