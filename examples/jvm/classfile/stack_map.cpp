#include "classfile/stack_map.hpp"

#include <algorithm>

namespace jvm {
namespace {

class StackMapParser {
 public:
  StackMapParser(const Method& method, StackMapFrame entry,
                 const std::function<VerificationType(std::size_t)>& class_at)
      : _method(method), _class_at(class_at), _rest(method.stack_map), _frame(std::move(entry)) {}

  std::map<int, StackMapFrame> parse() {
    constexpr std::size_t most_types = 1 << 24;  // Few bytes can stand for very many.
    std::map<int, StackMapFrame> frames;
    std::size_t types = 0;
    for (int count = read(2), bci = -1; count > 0; count--) {
      bci += 1 + parse_frame();
      types += _frame.locals.size() + _frame.stack.size();
      require(
          std::ssize(_frame.locals) <= _method.max_locals && std::ssize(_frame.stack) <= _method.max_stack,
          "bad type array size");
      require(types <= most_types && bci <= 0xffff, "too large");
      _frame.is_this_uninitialized = std::ranges::count(_frame.locals, VerificationType::uninitialized_this,
                                                        &VerificationType::kind) > 0;
      frames.emplace_hint(frames.end(), bci, _frame);
    }
    require(_rest.empty(), "wrong attribute size");
    return frames;
  }

 private:
  // A frame's first byte tells its form. Each of these is the first of its range.
  enum Form {
    same = 0,
    same_with_operand = 64,
    reserved = 128,
    far_with_operand = 247,
    chop,
    far_same = 251,
    append,
    full = 255
  };

  void require(bool condition, const char* complaint) const {
    if (!condition)
      fail("ClassFormatError", "StackMapTable format error: ", complaint, " in method ", _method.name,
           _method.descriptor);
  }

  int read(std::size_t bytes) {
    require(bytes <= _rest.size(), "access beyond the end of attribute");
    int value = 0;
    for (const char byte : _rest.substr(0, bytes)) value = value << 8 | static_cast<unsigned char>(byte);
    _rest.remove_prefix(bytes);
    return value;
  }

  void read_types(std::vector<VerificationType>& types, int count) {
    for (; count > 0; count--) {
      VerificationType type{static_cast<VerificationType::Kind>(read(1))};
      require(type.kind <= VerificationType::uninitialized, "bad verification type");
      if (type.kind == VerificationType::object) type = _class_at(read(2));
      if (type.kind == VerificationType::uninitialized) type.bci = static_cast<std::uint16_t>(read(2));
      StackMapFrame::add(types, type);
    }
  }

  void drop_locals(int count) {
    for (; count > 0; count--) {
      require(!_frame.locals.empty(), "bad chop");
      _frame.locals.resize(_frame.locals.size() -
                           (_frame.locals.back().kind == VerificationType::second_half ? 2 : 1));
    }
  }

  // Returns the count of bytecodes' bytes between this frame and the one before.
  int parse_frame() {
    const int form = read(1);
    require(form < reserved || form >= far_with_operand, "reserved frame type");
    const int distance = form < reserved ? form % same_with_operand : read(2);
    _frame.stack.clear();
    if (form == full) {
      _frame.locals.clear();
      read_types(_frame.locals, read(2));
      read_types(_frame.stack, read(2));
    } else if (form >= append) {
      read_types(_frame.locals, form - far_same);
    } else if (form >= chop) {
      drop_locals(far_same - form);
    } else if (form >= same_with_operand) {
      read_types(_frame.stack, 1);
    }
    return distance;
  }

  const Method& _method;
  const std::function<VerificationType(std::size_t)>& _class_at;
  std::string_view _rest;
  StackMapFrame _frame;
};

}  // namespace

std::map<int, StackMapFrame> parse_stack_map(const Method& method, const StackMapFrame& entry,
                                             const std::function<VerificationType(std::size_t)>& class_at) {
  if (method.stack_map.data() == nullptr) return {};
  return StackMapParser(method, entry, class_at).parse();
}

}  // namespace jvm
