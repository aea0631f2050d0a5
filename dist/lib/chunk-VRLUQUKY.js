var i=Object.defineProperty;var p=Object.getOwnPropertyDescriptor;var l=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var b=(o,e)=>{for(var a in e)i(o,a,{get:e[a],enumerable:!0})},u=(o,e,a,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of l(e))!$.call(o,r)&&r!==a&&i(o,r,{get:()=>e[r],enumerable:!(s=p(e,r))||s.enumerable});return o};var c=o=>u(i({},"__esModule",{value:!0}),o);var g={};b(g,{a:()=>t,b:()=>f});module.exports=c(g);var n=require("./chunk-BC5ZRXNA.js"),m=require("./chunk-6ZXMWQNA.js");function t(o){return(0,m.b)(`${o.filter(Boolean).join(`

`)}
`)}function f({problems:o,notes:e}){return[...o,...e].map(({file:a,line:s=1,message:r})=>a?`${(0,n.a)(`${a}:${s}`)}: ${(0,n.b)(r)}`:(0,n.b)(r))}0&&(module.exports={a,b});
module.exports={...module.exports};
