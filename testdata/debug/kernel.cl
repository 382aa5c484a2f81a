__attribute__((noinline)) int pick(int index) {
    volatile int slots[4];
    slots[index] = 1;
    return slots[0];
}

kernel void k(global int *words) {
    words[0] = pick(words[1]);
}
