export default { render: (root: string) => console.log(`hello, ${root}`) };
