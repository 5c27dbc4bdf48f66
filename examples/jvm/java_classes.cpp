#include "java_classes.hpp"

#include <algorithm>
#include <unordered_map>

#include "java_thread.hpp"

namespace jvm {

WellKnown well_known;
static auto& string_table = *new std::unordered_map<std::u16string, std::uint64_t>;

void load_well_known_classes() {
  WellKnown& known = well_known;
  known = {&load_class("java/lang/String"),
           &load_class("java/lang/Class"),
           &load_class("java/lang/Throwable"),
           &load_class("java/lang/Thread"),
           &load_class("[C"),
           &load_class("[B"),
           &load_class("[J")};
  known.string_value = known.string->find_field("value", "[C")->offset;
  known.mirror_klass = known.mirror->find_field("klass", "J")->offset;
  known.message = known.throwable->find_field("detailMessage", "Ljava/lang/String;")->offset;
  known.cause = known.throwable->find_field("cause", "Ljava/lang/Throwable;")->offset;
  known.backtrace = known.throwable->find_field("backtrace", "[J")->offset;
  known.thread_state = known.thread->find_field("state", "I")->offset;
}

Ref new_string(const std::u16string& chars) {
  const Local value = new_array(*well_known.chars, static_cast<std::int32_t>(chars.size()));
  std::ranges::copy(chars, elements_of<char16_t>(value).begin());
  const Ref string = minispot::allocate(well_known.string->instance());
  string.store(well_known.string_value, value);
  return string;
}

std::uint64_t* intern(const std::u16string& chars, Ref candidate) {
  if (candidate.is_null()) candidate = new_string(chars);
  const std::lock_guard guard(dictionary_lock);
  return &string_table.try_emplace(chars, candidate.bits()).first->second;
}

void interned_strings_do(minispot::RootVisitor& visitor) {
  for (auto& [chars, root] : string_table) visitor.visit(root);
}

Ref mirror_of(Klass* klass) {
  if (klass == nullptr) return {};
  const std::atomic_ref mirror(klass->mirror);
  if (mirror == 0) {
    const Ref fresh = minispot::allocate(well_known.mirror->instance());
    fresh.write_field(well_known.mirror_klass, klass);
    std::uint64_t none = 0;
    mirror.compare_exchange_strong(none, fresh.bits());  // Another thread may have been first.
  }
  return Ref::from_bits(mirror);
}

Ref new_backtrace(const Klass* throwable) {
  constexpr std::size_t max_depth = 1024;  // As -XX:MaxJavaStackTraceDepth.
  std::vector<const Site*> sites;
  const JavaThread& thread = JavaThread::current();
  for (const Frame* frame = thread.top; frame != thread.bottom() && sites.size() < max_depth; frame--) {
    const Method* method = frame->method;
    if (method == nullptr) continue;
    const bool constructs =
        method->name == "<init>" || method->name == "fillInStackTrace" || method->has(Access::is_native);
    if (sites.empty() && constructs && throwable != nullptr && throwable->is_subtype_of(*method->holder))
      continue;
    sites.push_back(&frame->site());
  }
  const Ref backtrace = new_array(*well_known.longs, static_cast<std::int32_t>(sites.size()));
  std::ranges::copy(sites, elements_of<const Site*>(backtrace).begin());
  return backtrace;
}

Ref new_throwable(Klass& klass, const std::string& message, Ref cause) {
  const Local kept_cause = cause, backtrace = new_backtrace(nullptr),
              text = message.empty() ? Ref() : new_string(message);
  const Ref throwable = minispot::allocate(klass.instance());
  throwable.store(well_known.message, text);
  throwable.store(well_known.cause, kept_cause);
  throwable.store(well_known.backtrace, backtrace);
  return throwable;
}

}  // namespace jvm
