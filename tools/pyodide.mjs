export async function vendorPyodide(vendor) {}
