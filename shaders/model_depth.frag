// The shadow map keeps depth alone.
void main() {
#ifdef CUT_OUT
    painted();
#endif
}
