/** What the address with no fragment opens: the finished gasket, about to come apart. */
export const LANDING = "#/gasket?mapping=twist&cascade=true&t=5.75";
