// The roots behind a thread's local JNI handles. A handle is the address of one, so none may ever move.
#pragma once

#include <deque>

#include "oops/oop.hpp"

namespace jvm {

class LocalHandles {
  // Each native method, and each PushLocalFrame, begins a block. A root that is freed is used again only
  // within its own block, so ending a block leaves no trace of it.
  struct Block {
    size_t first_root = 0, first_free = 0;
  };

 public:
  // For a call of native code. It also ends the blocks that the callee has left open.
  class Scope {
   public:
    explicit Scope(LocalHandles& handles)
        : _handles(handles), _outer_floor(std::exchange(handles._floor, handles._blocks.size() + 1)) {
      handles.push_block();
    }
    ~Scope() {
      _handles.keep_blocks(_handles._floor - 1);
      _handles._floor = _outer_floor;
    }
    Scope(const Scope&) = delete;

   private:
    LocalHandles& _handles;
    const size_t _outer_floor;
  };

  void push_block() { _blocks.push_back({_roots.size(), _free.size()}); }
  void pop_block() {
    if (_blocks.size() > _floor) keep_blocks(_blocks.size() - 1);
  }

  Ref& add(Ref object) {
    if (_free.size() == _blocks.back().first_free)
      return _roots.emplace_back(Root{object, _roots.size()}).object;
    Ref& root = _roots[_free.back()].object;
    _free.pop_back();
    return root = object;
  }

  void remove(Ref& root) {
    if (std::exchange(root, Ref()).is_null()) return;
    const size_t index = reinterpret_cast<Root&>(root).index;
    if (index >= _blocks.back().first_root) _free.push_back(index);
  }

  void oops_do(minispot::RootVisitor& visitor) {
    for (Root& root : _roots) visitor.visit(root.object);
    for (Ref& root : strong_copies) visitor.visit(root);
  }

  // The objects of the weak handles that a JNI function has been given, until it returns.
  std::deque<Ref> strong_copies;

 private:
  struct Root {
    Ref object;
    size_t index;
  };

  void keep_blocks(size_t count) {
    _roots.resize(_blocks[count].first_root);
    _free.resize(_blocks[count].first_free);
    _blocks.resize(count);
  }

  std::deque<Root> _roots;
  std::vector<size_t> _free;
  std::vector<Block> _blocks{1};
  size_t _floor = 1;  // PopLocalFrame leaves this many blocks.
};

}  // namespace jvm
