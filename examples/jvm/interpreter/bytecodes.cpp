#include "interpreter/bytecodes.hpp"

#include <array>
#include <bit>

namespace jvm {
namespace {

// Families of bytecodes go: int, long, float, double, reference, byte, char, short.
constexpr Symbol family_types = "IJFDAIII";

constexpr int _ineg = 116, _ishl = 120, _iand = 126;

// The types that a bytecode with no operand of its own pops, and then the one that it pushes.
std::string plain_effect(int opcode) {
  const auto nth = [&](int first) { return static_cast<std::size_t>(opcode - first); };
  if (opcode == _nop) return "V";
  if (opcode >= _iaload && opcode < _istore) return {'A', 'I', family_types[nth(_iaload)]};
  if (opcode >= _iastore && opcode < _pop) return {'A', 'I', family_types[nth(_iastore)], 'V'};
  if (opcode == _pop || opcode == _pop2) return opcode == _pop ? "IV" : "JV";
  if (opcode >= _iadd && opcode < _iinc) {
    const char type = family_types[nth(_iadd) % (opcode < _ishl ? 4 : 2)];
    if (opcode >= _ineg && opcode < _ishl) return {type, type};
    return {type, opcode >= _ishl && opcode < _iand ? 'I' : type, type};
  }
  if (opcode >= _i2l && opcode < _ifeq) {
    constexpr const char* conversions_and_comparisons[] = {"IJ", "IF",  "ID",  "JI",  "JF",  "JD", "FI",
                                                           "FJ", "FD",  "DI",  "DJ",  "DF",  "II", "II",
                                                           "II", "JJI", "FFI", "FFI", "DDI", "DDI"};
    return conversions_and_comparisons[nth(_i2l)];
  }
  if (opcode >= _ireturn && opcode < _return) return {family_types[nth(_ireturn)], 'V'};
  if (opcode == _return) return "V";
  if (opcode == _arraylength) return "AI";
  if (opcode == _athrow || opcode == _monitorenter || opcode == _monitorexit) return "AV";
  return "";
}

char kind_for(char type) { return type == 'F' ? 'I' : type == 'D' ? 'J' : type; }

const auto& plain_effects = *[] {
  auto* const effects = new std::array<std::string, 256>;
  for (int opcode = 0; opcode < 256; opcode++) (*effects)[opcode] = plain_effect(opcode);
  return effects;
}();

class Decoder {
 public:
  Decoder(const ClassFile& file, const Method& method, Bytecode& out)
      : _file(file), _method(method), _out(out) {}

  void decode() {
    int opcode = read(1);
    const int width = opcode == _wide ? 2 : 1;
    if (opcode == _wide) {
      opcode = read(1);
      const bool names_local =
          (opcode >= _iload && opcode < _iload_0) || (opcode >= _istore && opcode < _istore_0);
      require(names_local || opcode == _iinc || opcode == _ret, "Bad wide instruction");
    }
    _out.opcode = opcode;

    if (!plain_effects[opcode].empty()) return has(plain_effects[opcode]);
    if (opcode <= _ldc2_w) return decode_constant(opcode);
    if (opcode < _iload_0) return local(_iload, opcode - _iload, read(width));
    if (opcode < _iaload) return local(_iload, (opcode - _iload_0) / 4, (opcode - _iload_0) % 4);
    if (opcode < _istore_0) return local(_istore, opcode - _istore, read(width));
    if (opcode < _iastore) return local(_istore, (opcode - _istore_0) / 4, (opcode - _istore_0) % 4);
    if (opcode <= _swap) {
      _out.copied = opcode == _swap ? 1 : 1 + (opcode - _dup) / 3;
      _out.skipped = opcode == _swap ? 1 : (opcode - _dup) % 3;
    } else if (opcode == _iinc) {
      _out.index = read(width);
      _out.value = read_signed(width);
      require(_out.index < _method.max_locals, "Illegal local variable number");
    } else if (opcode == _jsr || opcode == _jsr_w) {
      target(opcode == _jsr ? 2 : 4);
      _out.opcode = _jsr;
      has("I");
    } else if (opcode == _ret) {
      _out.index = read(width);
    } else if (opcode <= _goto || (opcode >= _ifnull && opcode <= _goto_w)) {
      target(opcode == _goto_w ? 4 : 2);
      if (opcode == _goto_w) _out.opcode = _goto;
      if (_out.opcode != _goto)
        has(opcode < _if_icmpeq ? "IV" : opcode < _if_acmpeq ? "IIV" : opcode < _goto ? "AAV" : "AV");
    } else if (opcode == _tableswitch || opcode == _lookupswitch) {
      decode_switch(opcode == _tableswitch);
    } else if (opcode >= _getstatic && opcode <= _invokedynamic) {
      decode_member(opcode);
    } else {
      decode_class(opcode);
    }
  }

 private:
  void require(bool condition, const char* complaint) const {
    if (!condition)
      fail("VerifyError", complaint, " in ",
           external_method(_file.this_name, _method.name, _method.descriptor));
  }

  int read(int bytes) {
    require(_out.next + bytes <= std::ssize(_method.bytecodes), "Control flow falls through code end");
    unsigned value = 0;
    while (bytes-- > 0) value = value << 8 | static_cast<unsigned char>(_method.bytecodes[_out.next++]);
    return static_cast<int>(value);
  }
  int read_signed(int bytes) { return read(bytes) << (32 - 8 * bytes) >> (32 - 8 * bytes); }

  void has(std::string_view effect) {
    _out.types = effect;
    for (const char type : effect.substr(0, effect.size() - 1)) _out.operands += kind_for(type);
    _out.result = kind_for(effect.back());
  }

  void target(int bytes) {
    const std::int64_t bci = std::int64_t{_out.bci} + read_signed(bytes);
    require(bci >= 0 && bci < std::ssize(_method.bytecodes), "Illegal target of jump or branch");
    _out.targets.push_back(static_cast<int>(bci));
  }

  void local(Opcode opcode, int family, int index) {
    const char type = family_types[family];
    require(index + slots_of(kind_for(type)) <= _method.max_locals, "Illegal local variable number");
    _out.opcode = opcode;
    _out.index = index;
    has(opcode == _iload ? std::string{type} : std::string{type, 'V'});
  }

  void number(char type, std::int64_t bits) {
    _out.opcode = _bipush;
    has({&type, 1});
    _out.value = bits;
  }

  void decode_constant(int opcode) {
    if (opcode == _aconst_null) return number('A', 0);
    if (opcode < 9) return number('I', opcode - _iconst_0);
    if (opcode < 11) return number('J', opcode - 9);
    if (opcode < 14) return number('F', std::bit_cast<std::int32_t>(static_cast<float>(opcode - 11)));
    if (opcode < _bipush) return number('D', std::bit_cast<std::int64_t>(static_cast<double>(opcode - 14)));
    if (opcode <= _sipush) return number('I', read_signed(opcode == _bipush ? 1 : 2));
    _out.index = read(opcode == _ldc ? 1 : 2);
    const Constant& entry = _file.constant(_out.index);
    require(entry.is_loadable(), "Invalid type in ldc");
    if (entry.tag <= Constant::float64) {
      number("IFJD"[entry.tag - Constant::integer], static_cast<std::int64_t>(entry.value));
    } else {
      _out.opcode = _ldc;
      _out.result = entry.tag == Constant::dynamic ? kind_of(entry.descriptor) : 'A';
    }
    require((_out.result == 'J') == (opcode == _ldc2_w), "Invalid constant size in ldc");
  }

  void decode_switch(bool is_table) {
    const int padding = read(-_out.next & 3);
    require(padding == 0 || _file.major_version >= 51 || _file.major_version < 50,
            "Nonzero padding byte in lookupswitch or tableswitch");
    target(4);
    const std::int64_t first = read(4), count = is_table ? read(4) - first + 1 : first;
    require(count >= (is_table ? 1 : 0), "Invalid number of keys in switch");
    for (std::int64_t i = 0; i < count; i++) {
      _out.keys.push_back(is_table ? static_cast<int>(first + i) : read(4));
      require(i == 0 || _out.keys[i - 1] < _out.keys[i], "Bad lookupswitch instruction");
      target(4);
    }
    _out.targets.push_back(_out.targets.front());
    _out.targets.erase(_out.targets.begin());
    has("IV");
  }

  void decode_member(int opcode) {
    _out.index = read(2);
    if (opcode <= _putfield) {
      const char kind = kind_of(_file.constant(_out.index, Constant::field).descriptor);
      const bool puts = opcode == _putstatic || opcode == _putfield;
      return has(std::string(opcode >= _getfield ? "A" : "") + kind + (puts ? "V" : ""));
    }
    const bool in_interface = _file.constant(_out.index).tag == Constant::interface_method;
    const Constant& callee = _file.constant(_out.index, opcode == _invokedynamic ? Constant::invoke_dynamic
                                                        : in_interface           ? Constant::interface_method
                                                                                 : Constant::method);
    const Signature signature(callee.descriptor);
    if (opcode == _invokeinterface)
      require(read(2) == (1 + signature.parameter_slots()) << 8,
              "Inconsistent args count operand in invokeinterface");
    if (opcode == _invokedynamic)
      require(read(2) == 0, "Third and fourth operand bytes of invokedynamic must be zero");
    if (opcode != _invokestatic && opcode != _invokedynamic) _out.operands += 'A';
    for (const Symbol type : signature) _out.operands += kind_of(type);
    _out.result = kind_of(signature.result());
  }

  void decode_class(int opcode) {
    if (opcode == _newarray) {
      _out.index = read(1) - 4;
      require(_out.index >= 0 && _out.index < 8, "Illegal primitive array type");
      return has("IA");
    }
    require(opcode >= _new && opcode <= _multianewarray && opcode != _wide, "Bad instruction");
    _out.index = read(2);
    const Symbol name = _file.constant(_out.index, Constant::klass).text;
    if (opcode == _multianewarray) {
      _out.value = read(1);
      require(_out.value >= 1 && _out.value <= static_cast<int>(name.find_first_not_of('[')),
              "Illegal dimension");
      return has(std::string(_out.value, 'I') + 'A');
    }
    has(opcode == _new ? "A" : opcode == _anewarray ? "IA" : opcode == _checkcast ? "AA" : "AI");
  }

  const ClassFile& _file;
  const Method& _method;
  Bytecode& _out;
};

}  // namespace

Bytecode::Bytecode(const ClassFile& file, const Method& method, int at) : bci(at), next(at) {
  Decoder(file, method, *this).decode();
}

}  // namespace jvm
