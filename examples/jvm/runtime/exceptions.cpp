#include "runtime/exceptions.hpp"

#include <cstdio>
#include <minispot/monitors.hpp>
#include <minispot/threads.hpp>

#include "classfile/class_loader_data.hpp"
#include "classfile/java_classes.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {
namespace {

constinit const JavaField<> detail_message{"java/lang/Throwable", "detailMessage"};
constinit const JavaField<> throwable_cause{"java/lang/Throwable", "cause"};

Place out_of_memory_error;
Klass* stack_overflow_class;

// There may be no stack left for a constructor.
Local new_error_without_java(Klass& klass, const std::string& message) {
  Local error = minispot::allocate(klass.instance());
  if (!message.empty()) detail_message.set(error, new_string(message));
  java_lang_Throwable::fill_in_stack_trace(error);
  return error;
}

Local translate_current_exception() try { throw; } catch (const JavaError& error) {
  const Symbol kind = error.kind;
  if (kind == "StackOverflowError") return new_error_without_java(*stack_overflow_class, "");
  return new_throwable(kind.find('/') != Symbol::npos ? std::string(kind) : concat("java/lang/", kind),
                       error.message);
} catch (const minispot::StackOverflowError&) {
  return new_error_without_java(*stack_overflow_class, "");
} catch (const minispot::OutOfMemoryError& error) {
  const bool is_heap = Symbol(error.what()).find("heap space") != Symbol::npos;
  return new_error_without_java(klass_of(out_of_memory_error.load<Ref>()),
                                is_heap ? "Java heap space" : error.what());
} catch (const minispot::IllegalMonitorStateError&) {
  return new_throwable("java/lang/IllegalMonitorStateException", "current thread is not owner");
} catch (const std::bad_alloc&) {
  return new_throwable("java/lang/OutOfMemoryError", "C heap space");
} catch (const std::length_error& error) {
  return new_throwable("java/lang/OutOfMemoryError", concat("Metaspace: ", error.what()));
} catch (const std::exception& error) {
  return new_throwable("java/lang/InternalError", error.what());
}

}  // namespace

void throw_exception(const Ref& throwable) {
  JavaThread::current().exception = throwable;
  throw PendingException();
}

Local new_throwable(Symbol boot_class_name, const std::string& message, const Ref& cause) {
  Klass& klass = boot_class(boot_class_name);
  Local throwable = message.empty() ? construct(klass, "()V")
                                    : construct(klass, "(Ljava/lang/String;)V", new_string(message));
  if (!cause.is_null()) throwable_cause.set(throwable, cause);
  return throwable;
}

Local take_current_exception() {
  try {
    throw;
  } catch (const PendingException&) {
    return std::exchange(JavaThread::current().exception, Ref());
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is translated below.
  } catch (const JavaError& error) {
    if (stack_overflow_class == nullptr) {
      std::printf("Error occurred during initialization of VM\njava.lang.%s: %s\n", error.kind,
                  error.message.c_str());
      minispot::exit_vm(1);
    }
  }
  try {
    return translate_current_exception();
  } catch (const minispot::OutOfMemoryError&) {
    if (out_of_memory_error.offset != 0) return out_of_memory_error.load<Ref>();
    throw;
  } catch (...) {
    return take_current_exception();  // What went wrong in making the exception is thrown in its place.
  }
}

void preallocate_errors() {
  out_of_memory_error = new_permanent_place(
      new_error_without_java(boot_class("java/lang/OutOfMemoryError"), "Java heap space"));
  stack_overflow_class = &boot_class("java/lang/StackOverflowError");
}

std::optional<std::string> java_lang_Throwable::message(Ref throwable) {
  const Ref text = detail_message.get(throwable);
  return text.is_null() ? std::nullopt : std::optional(utf8_of(text));
}

Ref java_lang_Throwable::cause(Ref throwable) {
  const Ref found = throwable_cause.get(throwable);
  return found != throwable ? found : Ref();  // A Throwable is its own cause until it is given one.
}

void java_lang_Throwable::print(Ref throwable) {
  const std::optional<std::string> text = message(throwable);
  std::printf("%s%s\n", klass_of(throwable).name().c_str(), text ? (": " + *text).c_str() : "");
  for (const Site* site : sites_of(throwable)) {
    const Method& method = *site->method;
    std::puts(concat("\tat ", method.holder->name(), ".", method.name, "(", method.holder->source_file, ":",
                     method.line_at(site->bci), ")")
                  .c_str());
  }
  if (cause(throwable).is_null()) return;
  std::fputs("Caused by: ", stdout);
  print(cause(throwable));
}

}  // namespace jvm
