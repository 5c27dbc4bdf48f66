# Runs to the first SIGSEGV, and follows it from the instruction into the handler and out again.
python
def function(): return gdb.selected_frame().name().split("(")[0]
def instruction(): return gdb.selected_frame().architecture().disassemble(gdb.selected_frame().pc())[0]["asm"].split()[0]
def place():
    address = int(gdb.parse_and_eval("(unsigned long) $_siginfo._sifields._sigfault.si_addr"))
    polled = int(gdb.parse_and_eval("*(unsigned long*) &'minispot::SafepointMechanism::page_to_poll'"))
    return "near null" if address < 4096 else "in the protected polling page" if address == polled else "elsewhere"
end

run
x/i $pc
python print(f"lab: SIGSEGV in {function()}, at a `{instruction()}` from an address {place()}")

# A step passes the signal on, and stops at the first instruction of its handler.
set scheduler-locking on
stepi
python print(f"lab: the handler is {function()}")

# The handler returns to two instructions that ask the kernel to resume the thread.
finish
stepi 2
x/2i $pc
python print(f"lab: the thread goes on in {function()}, at a `{instruction()}`")
set scheduler-locking off
