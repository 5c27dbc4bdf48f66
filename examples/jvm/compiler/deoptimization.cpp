// Deoptimizing rebuilds, in place, the frames that the interpreter would have had. Only the top of the stack
// is ever deoptimized, so those frames may take more slots than the compiled one did.

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "compiler/compile_broker.hpp"
#include "compiler/compiled_method.hpp"

namespace jvm {

static Slot value_at(uint16_t location, const CompiledMethod& code, const Slot* slots) {
  if (location >= CompiledMethod::constant_at_address)
    return *from_slot<const Slot*>(code.constants[location - CompiledMethod::constant_at_address]);
  if (location >= CompiledMethod::constant_itself)
    return code.constants[location - CompiledMethod::constant_itself];
  return slots[location];
}

void deoptimize_top(JavaThread& thread) {
  assert(thread.top->is_compiled());
  boost::container::small_vector<const Stop*, 8> stops;
  for (const Stop* stop = &Stop::at(thread.top->instruction); stop != nullptr; stop = stop->caller)
    stops.push_back(stop);
  std::ranges::reverse(stops);

  // The new slots overlap the old, and so are put together elsewhere. One that is dead becomes null, since
  // the interpreter's oop map may still list it.
  Slot* const base = thread.top->slots;
  boost::container::small_vector<Slot, 128> rebuilt;
  Frame* frame = thread.top + 1 - stops.size();
  size_t first = 0;
  for (const Stop* stop : stops) {
    Method& method = *stop->marker.site->method;
    Instruction& instruction = method.code->instruction_of(*stop->marker.site);
    rebuilt.resize(first + method.frame_size);
    for (const uint16_t* pair = &stop->owner->lists[stop->values]; pair[0] != Code::end_of_map; pair += 2)
      rebuilt[first + pair[0]] = value_at(pair[1], *stop->owner, base);
    *frame++ = {&method, &instruction, base + first};
    first += instruction.b;
  }
  std::ranges::copy(rebuilt, base);
}

}  // namespace jvm
