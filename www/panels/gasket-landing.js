/** What the address with no fragment opens: the finished gasket, about to come apart. */
export const LANDING = "#/gasket?depth=6&mapping=swirl&t=5.75";
